// The presets, family by family, each with its line of description.

#include <algorithm>
#include <optional>

#include "core/rules/conversion.hpp"
#include "core/rules/rule_text.hpp"
#include "ui/panels/rule_editors.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife::rule_editors {
namespace {

constexpr float kListPoints = 470;

bool preset_row(const RulePreset& preset, bool current) {
  const float line = ImGui::GetTextLineHeight();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float right = at.x + ImGui::GetContentRegionAvail().x - px(4);
  const bool picked = ImGui::Selectable(("##" + preset.name).c_str(), current, 0, {0, 2 * line});
  if (current && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddText(at, packed(current ? ink::kAccent : ink::kText), preset.name.c_str());
  const WithFont small(Font::Small);
  list.AddText({at.x, at.y + line + px(1)}, packed(ink::kDim), preset.description.c_str());
  const std::string notation = elided(rule_text(preset.rule));
  list.AddText({right - ImGui::CalcTextSize(notation.c_str()).x, at.y + px(1)},
               packed(ink::kAccent, 0.7), notation.c_str());
  return picked;
}

}  // namespace

const RulePreset* preset_list(const Rule& current) {
  const RulePreset* const chosen = find_preset(current);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(px(kListPoints), screen.x);
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, 0.7F * screen.y});
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (!widgets::begin_list("##preset", chosen != nullptr ? chosen->name.c_str() : "Custom rule")) {
    return nullptr;
  }

  const RulePreset* picked = nullptr;
  std::optional<RuleFamily> section;
  for (const RulePreset& preset : rule_presets()) {
    if (const RuleFamily family = family_of(preset.rule); family != section) {
      if (section) ImGui::Separator();
      section = family;
      widgets::heading(family_name(family));
    }
    if (preset_row(preset, &preset == chosen)) picked = &preset;
  }
  ImGui::EndCombo();
  return picked;
}

}  // namespace toruslife::rule_editors
