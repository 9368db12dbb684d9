#include <fmt/core.h>

#include <array>

#include "ui/panel.hpp"
#include "ui/thumbnail.hpp"
#include "ui/widgets.hpp"

namespace toruslife {
namespace {

constexpr int kSwatchStates = 5;
constexpr std::array kScales{0.0, 1.0, 1.25, 1.5, 2.0, 3.0};
constexpr std::array kModeNames{"state", "fading trail", "neighbour count"};
constexpr std::array kModeHints{
    "Each state has its colour. Far out, brightness shows how crowded the cells are.",
    "Cells leave a glow that fades, so that moving things draw their paths.",
    "Live cells are coloured by how many live neighbours they have:"};

/// A glider with dying cells behind it.
Thumbnail swatch() {
  constexpr std::array<std::string_view, 3> kRows{"4010", "3201", "0111"};
  Bitmap cells({4, 3}, planes_for(kSwatchStates));
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 4; ++x) cells.set(x, y, kRows[y][x] - '0');
  }
  return Thumbnail(cells, kSwatchStates);
}

std::string scale_name(double scale) {
  return scale == 0 ? "Automatic" : fmt::format("{:.0f}%", 100 * scale);
}

class ColoursPanel final : public Panel {
 public:
  explicit ColoursPanel(Context& context) : context_(context), preferences_(context.preferences) {
    context.actions.add({"view.colour_mode",
                         Group::Display,
                         "Next colouring",
                         "",
                         {"V"},
                         "By state, by fading trail, or by neighbour count.",
                         [this] { next_mode(); }});
    context.actions.add(
        {"view.theme", Group::Display, "Next theme", "", {"C"}, "", [this] { next_theme(); }});
  }

  void draw() override {
    int mode = static_cast<int>(preferences_.colour_mode);
    if (widgets::segments("mode", {"State", "Trail", "Neighbours"}, mode)) {
      preferences_.colour_mode = ColourMode{mode};
    }
    widgets::action_tooltip(context_.actions.at("view.colour_mode"));
    widgets::hint(kModeHints.at(mode));
    if (preferences_.colour_mode == ColourMode::Neighbours) draw_neighbour_key();

    for (const Theme& theme : themes()) draw_theme(theme);

    ImGui::Spacing();
    widgets::action_checkbox(context_.actions, "view.grid_lines");
    ImGui::SameLine(0, px(20));
    widgets::action_checkbox(context_.actions, "view.seam");
    draw_scale();
  }

 private:
  void next_mode() {
    const auto mode =
        static_cast<int>((static_cast<int>(preferences_.colour_mode) + 1) % kModeNames.size());
    preferences_.colour_mode = ColourMode{mode};
    announce(fmt::format("Colouring by {}", kModeNames.at(mode)));
  }

  void next_theme() {
    const Theme*& theme = preferences_.theme;
    theme = theme == &themes().back() ? &themes().front() : theme + 1;
    announce(fmt::format("Theme: {}", theme->name));
  }

  /// A still world looks the same with trails as without, so the key would seem to do nothing.
  void announce(std::string text) {
    if (!context_.shows_tab(Tab::Colours)) context_.messages.announce(std::move(text));
  }

  void draw_neighbour_key() const {
    const Palette palette = make_palette(context_.theme(), 2, ColourMode::Neighbours);
    const float width = widgets::share_of_row(9);
    for (int count = 0; count <= 8; ++count) {
      if (count > 0) ImGui::SameLine();
      ImGui::Dummy({width, px(22)});
      const ImVec2 low = ImGui::GetItemRectMin();
      const Colour colour = palette.occupied[count];
      const std::string digit = std::to_string(count);
      ImDrawList& list = *ImGui::GetWindowDrawList();
      list.AddRectFilled(low, ImGui::GetItemRectMax(), packed(colour), px(4));
      list.AddText({low.x + (width - ImGui::CalcTextSize(digit.c_str()).x) / 2, low.y + px(3)},
                   packed(colour.g > 110 ? ink::kBar : ink::kText), digit.c_str());
    }
  }

  void draw_theme(const Theme& theme) {
    const std::string name(theme.name);
    const bool chosen = &theme == preferences_.theme;
    const float side = px(36);
    const float padding = px(4);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {0, (side - ImGui::GetFontSize()) / 2 + padding});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    if (widgets::button("##" + name, chosen ? widgets::Emphasis::Chosen : widgets::Emphasis::Flat,
                        -1)) {
      preferences_.theme = &theme;
    }
    ImGui::PopStyleVar(2);

    const ImVec2 at{ImGui::GetItemRectMin().x + padding, ImGui::GetItemRectMin().y + padding};
    swatch_.draw_in(at, {at.x + side, at.y + side}, theme);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float text_x = at.x + side + px(10);
    list.AddText({text_x, at.y + px(1)}, packed(chosen ? ink::kAccent : ink::kText), name.c_str());
    const WithFont small(Font::Small);
    list.AddText({text_x, at.y + px(20)}, packed(ink::kDim),
                 std::string(theme.description).c_str());
  }

  void draw_scale() {
    widgets::field_label("Text size");
    if (!widgets::begin_list("##scale", scale_name(preferences_.scale).c_str())) return;
    for (const double scale : kScales) {
      if (ImGui::Selectable(scale_name(scale).c_str(), scale == preferences_.scale)) {
        preferences_.scale = scale;
      }
    }
    ImGui::EndCombo();
  }

  Context& context_;
  Preferences& preferences_;
  Thumbnail swatch_ = swatch();
};

}  // namespace

std::unique_ptr<Panel> make_colours_panel(Context& context) {
  return std::make_unique<ColoursPanel>(context);
}

}  // namespace toruslife
