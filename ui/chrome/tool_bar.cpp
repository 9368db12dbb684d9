#include <array>
#include <utility>

#include "core/rules/rule_text.hpp"
#include "ui/chrome/chrome.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

constexpr float kLabelledToolsPoints = 1180;
// In the order of Symmetry.
constexpr std::array kSymmetries{"No symmetry", "Left and right", "Top and bottom",
                                 "Both axes",   "Half turn",      "Quarter turn",
                                 "Diagonal",    "All eight ways"};

void icons(const Actions& actions, std::initializer_list<const char*> ids) {
  for (const char* const& id : ids) {
    if (&id != ids.begin()) ImGui::SameLine(0, px(2));
    widgets::action_icon(actions, id);
  }
}

float width_of_icons(int count, int dividers) {
  return count * (ImGui::GetFrameHeight() + px(2)) + (count - 1 - dividers) * px(2) +
         dividers * (2 * px(8) + px(1));
}

void draw_tools(const Actions& actions, bool labelled) {
  const std::initializer_list<const char*> tools{"tool.draw", "tool.erase", "tool.select",
                                                 "tool.pan"};
  if (!labelled) return icons(actions, tools);
  for (const char* const& id : tools) {
    if (&id != tools.begin()) ImGui::SameLine(0, px(2));
    widgets::action_button(actions, id, widgets::Emphasis::Flat);
  }
}

void draw_brush_options(Context& context) {
  ImGui::SetNextItemWidth(px(130));
  widgets::slider("##brush", context.preferences.brush, 1, kMaxBrush, "Brush %d",
                  ImGuiSliderFlags_Logarithmic);
  widgets::tooltip("Brush", "Its width in cells. Ctrl+click to type one.");

  const int states = context.world().rule.states;
  if (states == 2 || context.editor.tool() != Tool::Draw) return;
  int state = context.editor.state();
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(130));
  if (widgets::slider("##state", state, 1, states - 1, "State %d")) context.editor.set_state(state);
  widgets::tooltip("State", "State 1 is alive, and the higher ones are dying.");
  ImGui::SameLine();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float side = ImGui::GetFrameHeight();
  ImGui::GetWindowDrawList()->AddRectFilled(
      {at.x, at.y + px(4)}, {at.x + side - px(8), at.y + side - px(4)},
      packed(state_colour(context.theme(), state, states)), px(4));
  ImGui::Dummy({side - px(8), side});
}

void draw_selection_options(Context& context) {
  icons(context.actions, {"edit.cut", "edit.copy", "edit.paste", "select.clear",
                          "select.clear_outside", "select.fill"});
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(150));
  const auto chosen = static_cast<int>(context.symmetry);
  if (widgets::begin_list("##symmetry", kSymmetries.at(chosen))) {
    for (int i = 0; i < std::ssize(kSymmetries); ++i) {
      if (ImGui::Selectable(kSymmetries[i], i == chosen)) context.symmetry = Symmetry{i};
    }
    ImGui::EndCombo();
  }
  widgets::tooltip("Symmetry", "Of the soup that fills a selection.");
}

void draw_paste_options(Context& context) {
  int blend = std::to_underlying(context.preferences.blend);
  if (widgets::segments("blend", {"Copy", "Or", "Xor", "And"}, blend, px(200))) {
    context.preferences.blend = Blend{blend};
  }
  widgets::tooltip("Paste mode",
                   "Copy replaces all that is under the paste. Or adds its live cells, Xor toggles "
                   "them, and And keeps only the cells under them.",
                   "M");

  const std::optional<RuleSpec>& own = context.editor.pasting()->rule;
  if (!own || own->rule == context.world().rule) return;
  ImGui::SameLine();
  if (widgets::button(std::string(icon::kWarning) + "  Use its rule")) {
    context.simulation.apply(Configure{.rule = own->rule});
  }
  widgets::tooltip("This pattern was made for " + elided(rule_text(own->rule)));
}

/// It also keeps the arrows that rotate from being taken for Undo and Redo.
const char* what_is_transformed(const Editor& editor) {
  if (editor.pasting() != nullptr) return "Turn the paste";
  return editor.selection() ? "Turn the selection" : "Turn the grid";
}

}  // namespace

void draw_tool_bar(Context& context, Box box) {
  const Region region("tools", box, ink::kBar, {px(8), px(6)}, kFixedBar);
  draw_tools(context.actions, box.size.x >= px(kLabelledToolsPoints));
  if (context.editor.pasting() != nullptr) {
    bar_divider();
    draw_paste_options(context);
  } else if (context.editor.tool() == Tool::Select) {
    bar_divider();
    draw_selection_options(context);
  } else if (context.editor.tool() != Tool::Pan) {
    bar_divider();
    draw_brush_options(context);
  }

  // What has no room here is still in the menus.
  const char* caption = what_is_transformed(context.editor);
  if (bar_right(ImGui::CalcTextSize(caption).x + px(10) + width_of_icons(12, 2))) {
    widgets::text(caption, ink::kDim);
  }
  if (bar_right(width_of_icons(12, 2))) {
    icons(context.actions, {"transform.anticlockwise", "transform.clockwise", "transform.flip_x",
                            "transform.flip_y", "transform.transpose", "transform.invert"});
    bar_divider();
  } else if (!bar_right(width_of_icons(6, 1))) {
    return;
  }
  icons(context.actions, {"edit.undo", "edit.redo"});
  bar_divider();
  icons(context.actions, {"view.zoom_out", "view.zoom_in", "view.fit", "view.fit_grid"});
}

}  // namespace toruslife
