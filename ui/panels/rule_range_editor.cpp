// Editing Larger than Life rules.

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/rules/conversion.hpp"
#include "ui/panels/rule_editors.hpp"
#include "ui/widgets.hpp"

namespace toruslife::rule_editors {
namespace {

constexpr std::array kShapes{Neighbourhood::Moore, Neighbourhood::VonNeumann,
                             Neighbourhood::Circular};

/// Where the interval lies among the counts from 0 to `most`, along the foot of the last item.
void draw_span(Interval interval, int most) {
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  const auto bar = [&](int first, int last, Colour colour) {
    const float step = (max.x - min.x) / (most + 1);
    ImGui::GetWindowDrawList()->AddRectFilled(
        {min.x + first * step, max.y + px(3)},
        {min.x + first * step + std::max((last - first + 1) * step, px(2)), max.y + px(6)},
        packed(colour));
  };
  bar(0, most, ink::kField);
  bar(interval.min, interval.max, ink::kAccent);
  ImGui::Dummy({0, 0});
}

/// Moving one end past the other takes the other along.
bool interval_fields(const char* label, const char* help, Interval& interval, int most) {
  ImGui::PushID(label);
  widgets::field_label(label);
  const float width = widgets::share_of_row(2);
  bool finished = false;
  const auto end_field = [&](const char* id, const char* format, int& value) {
    ImGui::SetNextItemWidth(width);
    const bool moved =
        ImGui::DragInt(id, &value, most / 600.0F, 0, most, format, ImGuiSliderFlags_AlwaysClamp);
    finished |= ImGui::IsItemDeactivatedAfterEdit();
    widgets::tooltip(help, "Drag it, or double-click and type.");
    return moved;
  };
  ImGui::BeginGroup();
  if (end_field("##min", "from %d", interval.min)) {
    interval.max = std::max(interval.max, interval.min);
  }
  ImGui::SameLine();
  if (end_field("##max", "to %d", interval.max)) {
    interval.min = std::min(interval.min, interval.max);
  }
  ImGui::EndGroup();
  draw_span(interval, most);
  ImGui::PopID();
  return finished;
}

}  // namespace

bool range_rule(RangeRule& draft, const RangeRule& settled) {
  int range = draft.range;
  widgets::field_label("Range");
  if (widgets::slider("##range", range, 1, kMaxRange, "%d", ImGuiSliderFlags_Logarithmic)) {
    draft = with_shape(settled, range, draft.neighbourhood);
  }
  bool finished = ImGui::IsItemDeactivatedAfterEdit();
  widgets::tooltip("How far a cell sees",
                   "The intervals grow and shrink with it. Ctrl+click to type.");

  auto shape = static_cast<int>(std::ranges::find(kShapes, draft.neighbourhood) - kShapes.begin());
  if (widgets::segments("shape", {"Square", "Diamond", "Circle"}, shape)) {
    draft = with_shape(draft, draft.range, kShapes.at(shape));
    finished = true;
  }

  const int most = max_count(draft);
  widgets::hint(fmt::format("Of the {} cells in range, how many must be alive:", most));
  finished |= interval_fields("Birth", "For a dead cell to come alive", draft.birth, most);
  finished |= interval_fields("Survival", "For a live cell to stay alive", draft.survival, most);

  bool counts_middle = draft.counts_middle;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(2), px(2)});
  if (ImGui::Checkbox("A cell counts itself", &counts_middle)) {
    draft = with_middle(draft, counts_middle);
    finished = true;
  }
  ImGui::PopStyleVar();
  return finished;
}

}  // namespace toruslife::rule_editors
