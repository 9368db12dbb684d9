// Editing 3x3 rules, by count and by arrangement.

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "core/rules/block_rule.hpp"
#include "core/rules/conversion.hpp"
#include "ui/panels/rule_editors.hpp"
#include "ui/widgets.hpp"

namespace toruslife::rule_editors {
namespace {

constexpr float kGapPoints = 3;
constexpr int kPicturesInRow = 7;

/// The width of each of `count` items that stand close together in a row.
float tight_share(int count) {
  return (ImGui::GetContentRegionAvail().x - (count - 1) * px(kGapPoints)) / count;
}

widgets::Emphasis lit_if(bool on) {
  return on ? widgets::Emphasis::Chosen : widgets::Emphasis::Normal;
}

void explain(Condition condition, Coverage covered) {
  const bool birth = condition.transition == Transition::Birth;
  const bool by_letter = condition.letter != kAnyLetter;
  std::string outcome = birth ? "comes alive" : "stays alive";
  if (covered == Coverage::None) outcome = birth ? "stays dead" : "dies";
  if (covered == Coverage::Some) outcome += " in some arrangements";
  widgets::tooltip(fmt::format("{}{}{}", birth ? 'B' : 'S', condition.count,
                               std::string(by_letter ? 1 : 0, condition.letter)),
                   fmt::format("A {} cell with {} live neighbour{}{} {}.", birth ? "dead" : "live",
                               condition.count, condition.count == 1 ? "" : "s",
                               by_letter ? " like this, turned or mirrored," : "", outcome));
}

/// Marks the last item as partly on.
void underline() {
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddRectFilled({min.x + px(7), max.y - px(4)},
                                            {max.x - px(7), max.y - px(2)}, packed(ink::kAccent));
}

bool count_toggle(BlockRule& draft, Condition condition, float width) {
  const Coverage covered = coverage(draft, condition);
  const bool pressed =
      widgets::button(std::to_string(condition.count), lit_if(covered == Coverage::All), width);
  if (covered == Coverage::Some) underline();
  explain(condition, covered);
  if (pressed) set_condition(draft, condition, covered != Coverage::All);
  return pressed;
}

/// The 3x3 block above its letter.
bool picture_toggle(BlockRule& draft, Condition condition, float width) {
  const Coverage covered = coverage(draft, condition);
  const bool on = covered == Coverage::All;
  const WithFont small(Font::Small);
  const std::string letter(1, condition.letter);
  const float pitch = std::floor((width - px(10)) / 3);
  const bool pressed = ImGui::InvisibleButton(
      letter.c_str(), {width, 3 * pitch + px(8) + ImGui::GetTextLineHeight()});

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 min = ImGui::GetItemRectMin();
  const Colour back =
      mix(on ? ink::kChosen : ink::kField, ink::kText, ImGui::IsItemHovered() ? 0.08 : 0);
  const Colour front = on ? ink::kAccent : ink::kDim;
  list.AddRectFilled(min, ImGui::GetItemRectMax(), packed(back), px(5));
  const unsigned block = hensel_picture(condition.count, condition.letter);
  const ImVec2 corner{min.x + std::ceil((width - 3 * pitch) / 2), min.y + px(6)};
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      const unsigned cell = 256U >> (3 * row + column);
      Colour colour = (block & cell) != 0 ? front : ink::kBar;
      if (cell == kMiddleCell && condition.transition == Transition::Survival) colour = ink::kText;
      const ImVec2 at{corner.x + column * pitch, corner.y + row * pitch};
      list.AddRectFilled(at, {at.x + pitch - px(1), at.y + pitch - px(1)}, packed(colour));
    }
  }
  list.AddText({min.x + std::round((width - ImGui::CalcTextSize(letter.c_str()).x) / 2),
                corner.y + 3 * pitch},
               packed(front), letter.c_str());
  if (covered == Coverage::Some) underline();

  explain(condition, covered);
  if (pressed) set_condition(draft, condition, !on);
  return pressed;
}

/// Calls `row` for birth and then for survival, each under its caption.
template <class Row>
bool for_both_transitions(const char* birth_caption, const char* survival_caption, Row row) {
  bool changed = false;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(kGapPoints), px(kGapPoints)});
  for (const Transition transition : {Transition::Birth, Transition::Survival}) {
    const char* caption = transition == Transition::Birth ? birth_caption : survival_caption;
    ImGui::PushID(caption);
    widgets::hint(caption);
    changed |= row(transition);
    ImGui::PopID();
    ImGui::Dummy({0, px(2)});
  }
  ImGui::PopStyleVar();
  return changed;
}

}  // namespace

bool counts(BlockRule& draft) {
  const int most = max_neighbours(draft.neighbourhood);
  const float width = tight_share(most + 1);
  const auto row = [&](Transition transition) {
    bool changed = false;
    for (int count = 0; count <= most; ++count) {
      if (count > 0) ImGui::SameLine();
      changed |= count_toggle(draft, {transition, count}, width);
    }
    return changed;
  };
  return for_both_transitions("Born with this many live neighbours", "Survives with", row);
}

bool arrangements(BlockRule& draft, int& count) {
  int tab = count - 1;
  widgets::field_label("Arranged");
  widgets::segments("arranged", {"1", "2", "3", "4", "5", "6", "7"}, tab);
  widgets::tooltip("Arrangements",
                   "Where the live neighbours lie can matter, and not only how many there are. "
                   "Choose a number of neighbours, then click its pictures.");
  count = tab + 1;

  const float width = tight_share(kPicturesInRow);
  const auto row = [&](Transition transition) {
    bool changed = false;
    int column = 0;
    for (const char letter : hensel_letters(count)) {
      if (column++ % kPicturesInRow != 0) ImGui::SameLine();
      changed |= picture_toggle(draft, {transition, count, letter}, width);
    }
    return changed;
  };
  return for_both_transitions("Born in these arrangements", "Survives in these", row);
}

bool neighbourhood(BlockRule& draft) {
  int chosen = std::to_underlying(draft.neighbourhood);
  widgets::field_label("Neighbours");
  const bool changed = widgets::segments("neighbours", {"8", "6 hex", "4"}, chosen);
  widgets::tooltip("Neighbourhood",
                   "8: all the cells around (Moore).\n6: all but NE and SW, which makes a "
                   "hexagonal grid.\n4: those that share a side (von Neumann).");
  if (changed) draft = with_neighbourhood(draft, static_cast<Neighbourhood>(chosen));
  return changed;
}

}  // namespace toruslife::rule_editors
