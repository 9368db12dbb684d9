#include <fmt/core.h>

#include <array>

#include "ui/panel.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

constexpr std::array<std::int64_t, 8> kSquareSides{64,    256,   1024,   4096,
                                                   16384, 65536, 131072, 262144};
constexpr int kPresetsInRow = 4;

class GridPanel final : public Panel {
 public:
  explicit GridPanel(Context& context) : context_(context) {
    context.actions.add({.id = "grid.topology", .label = "Torus or plane", .run = [&context] {
                           const bool torus = context.world().topology == Topology::Torus;
                           context.simulation.apply(
                               Configure{.topology = torus ? Topology::Plane : Topology::Torus});
                         }});
  }

  void update() override {
    if (context_.world().size != actual_) wanted_ = actual_ = context_.world().size;
  }

  void draw() override {
    draw_size();
    draw_presets();
    draw_resizing();
    draw_topology();
  }

 private:
  void draw_resizing() {
    const std::uint64_t bytes = bytes_for(wanted_);
    const bool changed = wanted_ != actual_;
    const bool fits = !changed || bytes <= context_.snapshot->free_memory;
    widgets::paragraph(fmt::format("{} cells take {}; {} is free.",
                                   abbreviated(static_cast<double>(wanted_.width) * wanted_.height),
                                   memory_size(bytes), memory_size(context_.snapshot->free_memory)),
                       fits ? ink::kDim : ink::kError);

    const float half = widgets::share_of_row(2);
    const auto offer = [&](const char* label, widgets::Emphasis emphasis, const char* help) {
      ImGui::BeginDisabled(!changed || !fits);
      const bool pressed = widgets::button(label, emphasis, half);
      ImGui::EndDisabled();
      widgets::tooltip(changed ? "Resize to " + dimensions(wanted_) : "Choose a size above", help);
      return pressed;
    };
    if (offer("Resize", widgets::Emphasis::Primary, "The cells stay, around the middle.")) {
      context_.simulation.apply(Configure{.size = wanted_});
    }
    ImGui::SameLine();
    if (offer("Resize and refill", widgets::Emphasis::Normal, "A soup fills the whole new grid.")) {
      const WorldInfo& world = context_.world();
      context_.simulation.apply(Start{world.rule, world.topology, wanted_, context_.soup});
      context_.camera.fit_grid();
    }
  }

  /// Both buffers.
  [[nodiscard]] std::uint64_t bytes_for(Size size) const {
    return 2 * Grid::bytes_for(size, planes_for(context_.world().rule.states));
  }

  void draw_topology() {
    int topology = static_cast<int>(context_.world().topology);
    widgets::field_label("Edges");
    if (widgets::segments("topology", {"Torus", "Plane"}, topology)) {
      context_.actions.run("grid.topology");
    }
    widgets::hint(context_.world().topology == Topology::Torus
                      ? "What leaves one edge comes back at the other. The dim cells beyond the "
                        "edges are the same cells again."
                      : "Beyond the edges, all is dead.");
  }

  void draw_size() {
    widgets::field_label("Size");
    const float width = (ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize("×").x) / 2 -
                        ImGui::GetStyle().ItemSpacing.x;
    const auto side_field = [width](const std::string& name, std::int64_t& side) {
      auto value = static_cast<std::uint64_t>(side);
      ImGui::SetNextItemWidth(width);
      if (widgets::count_field(("##" + name).c_str(), value, 1, kMaxSide, widgets::Take::AsTyped))
        side = static_cast<std::int64_t>(value);
      widgets::tooltip(name, "In cells.");
    };
    side_field("Width", wanted_.width);
    ImGui::SameLine();
    widgets::text("×", ink::kDim);
    ImGui::SameLine();
    side_field("Height", wanted_.height);
  }

  void draw_presets() {
    const float width = widgets::share_of_row(kPresetsInRow);
    const WithFont small(Font::Small);
    for (std::size_t i = 0; i < kSquareSides.size(); ++i) {
      const Size size{kSquareSides[i], kSquareSides[i]};
      if (i % kPresetsInRow != 0) ImGui::SameLine();
      if (widgets::button(fmt::format("{}²", size.width),
                          size == wanted_ ? widgets::Emphasis::Chosen : widgets::Emphasis::Normal,
                          width)) {
        wanted_ = size;
      }
      widgets::tooltip(dimensions(size), memory_size(bytes_for(size)));
    }
  }

  Context& context_;
  Size actual_ = context_.world().size;
  Size wanted_ = actual_;
};

}  // namespace

std::unique_ptr<Panel> make_grid_panel(Context& context) {
  return std::make_unique<GridPanel>(context);
}

}  // namespace toruslife
