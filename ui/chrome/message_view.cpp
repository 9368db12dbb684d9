// Cards over the canvas, and the modal question.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "ui/chrome/chrome.hpp"
#include "ui/widgets.hpp"

namespace toruslife {
namespace {

constexpr float kCardPoints = 440;
constexpr float kPromptPoints = 420;
constexpr ImGuiWindowFlags kFloating =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize;

/// Piles cards up from the bottom of the canvas.
class CardPile {
 public:
  explicit CardPile(Box canvas)
      : foot_{canvas.corner.x + canvas.size.x / 2, canvas.far_corner().y - px(12)},
        wrap_(std::max(px(120), std::min(px(kCardPoints), canvas.size.x - px(60)))) {}

  void add(const std::string& id, ImGuiWindowFlags flags, const auto& draw) {
    ImGui::SetNextWindowPos(foot_, ImGuiCond_Always, {0.5F, 1});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(ink::kPopup, 0.97));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(14), px(9)});
    ImGui::Begin(id.c_str(), nullptr, kFloating | ImGuiWindowFlags_NoFocusOnAppearing | flags);
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
    ImGui::PushTextWrapPos(wrap_);
    draw();
    ImGui::PopTextWrapPos();
    foot_.y -= ImGui::GetWindowHeight() + px(8);
    ImGui::End();
  }

 private:
  ImVec2 foot_;
  float wrap_;
};

void draw_job(Context& context, const JobStatus& job) {
  ImGui::AlignTextToFramePadding();
  widgets::text(job.title);
  ImGui::SameLine(0, px(14));
  widgets::progress_bar(job.share_done, px(140));
  ImGui::SameLine(0, px(14));
  if (widgets::button("Cancel")) context.simulation.cancel();
  widgets::tooltip("Cancel", "", "Esc");
}

/// True if it was clicked away.
bool draw_card(const Messages::Card& card) {
  constexpr std::array kIcons{icon::kInfo, icon::kWarning, icon::kError};
  constexpr std::array kColours{ink::kAccent, ink::kWarning, ink::kError};
  const auto kind = std::to_underlying(card.kind);
  widgets::text(kIcons.at(kind), kColours.at(kind));
  ImGui::SameLine();
  widgets::text(card.text);
  ImGui::SameLine();
  ImGui::PushTextWrapPos(-1);
  widgets::text(icon::kClose, ImGui::IsWindowHovered() ? ink::kText : ink::kDim);
  ImGui::PopTextWrapPos();
  return ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

std::optional<std::size_t> draw_choices(const std::vector<Messages::Choice>& choices) {
  std::optional<std::size_t> chosen;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const std::string& label = choices[i].label;
    if (i > 0) widgets::same_line_if_fits(ImGui::CalcTextSize(label.c_str()).x + px(20));
    const auto emphasis = i == 0 ? widgets::Emphasis::Primary : widgets::Emphasis::Normal;
    if (widgets::button(fmt::format("{}###{}", label, i), emphasis)) chosen = i;
  }
  if (ImGui::IsWindowAppearing()) return chosen;
  if (compat::key_pressed(ImGuiKey_Enter)) chosen = 0;
  if (compat::key_pressed(ImGuiKey_Escape)) chosen = choices.size() - 1;
  return chosen;
}

}  // namespace

void draw_cards(Context& context, Box canvas) {
  CardPile pile(canvas);
  if (context.editor.pasting() != nullptr) {
    pile.add("paste", ImGuiWindowFlags_NoInputs, [&context] {
      const WithFont small(Font::Small);
      const Size cells = context.editor.pasting()->size();
      if (std::max(cells.width, cells.height) * context.camera.scale() <
          context.camera.close_scale()) {
        widgets::text("It is too small to see from here: zoom in with the wheel.", ink::kAccent);
      }
      widgets::text("Click to place, Shift+click to place several, Esc to cancel.");
      widgets::text("> and < rotate, X and Y flip, the arrows nudge.", ink::kDim);
    });
  } else if (context.snapshot->population == 0 && !context.panels_hidden) {
    pile.add("empty", ImGuiWindowFlags_NoInputs, [] {
      const WithFont small(Font::Small);
      widgets::text("Nothing is alive.");
      widgets::text("Draw, stamp a pattern from the Library, or press Ctrl+5 for a soup.",
                    ink::kDim);
    });
  }
  if (const std::optional<JobStatus>& job = context.snapshot->job) {
    pile.add("job", 0, [&] { draw_job(context, *job); });
  }
  for (std::size_t i = context.messages.cards().size(); i-- > 0;) {
    pile.add(fmt::format("card {}", i), 0, [&] {
      if (draw_card(context.messages.cards()[i])) context.messages.dismiss(i);
    });
  }
}

void draw_prompt(Messages& messages) {
  const Messages::Prompt* prompt = messages.prompt();
  if (prompt == nullptr) return;
  if (!widgets::begin_dialog("prompt", prompt->title, {px(kPromptPoints), 0})) return;
  widgets::paragraph(prompt->text);
  ImGui::Dummy({0, px(4)});
  const std::optional<std::size_t> chosen = draw_choices(prompt->choices);
  if (chosen) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  if (chosen) messages.answer(*chosen);
}

}  // namespace toruslife
