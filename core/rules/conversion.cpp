#include "core/rules/conversion.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/rules/block_rule.hpp"

namespace toruslife {
namespace {

Interval clamped(Interval interval, int most) {
  const int min = std::clamp(interval.min, 0, most);
  return {min, std::clamp(interval.max, min, most)};
}

/// The interval from the lowest to the highest count above B0.
std::optional<Interval> span_of_counts(const BlockRule& rule, Transition transition) {
  std::optional<Interval> span;
  const int first = transition == Transition::Birth ? 1 : 0;
  for (int count = first; count <= max_neighbours(rule.neighbourhood); ++count) {
    if (coverage(rule, {transition, count}) == Coverage::None) continue;
    span = Interval{span ? span->min : count, count};
  }
  return span;
}

}  // namespace

RuleFamily family_of(const Rule& rule) {
  const auto* block = std::get_if<BlockRule>(&rule.kind);
  if (block == nullptr) return RuleFamily::LargerThanLife;
  if (rule.states > 2) return RuleFamily::Generations;
  if (is_totalistic(*block)) return RuleFamily::Totalistic;
  return is_isotropic(*block) ? RuleFamily::Isotropic : RuleFamily::Map;
}

std::string_view family_name(RuleFamily family) {
  constexpr std::array kNames = {"Life-like", "Isotropic", "MAP", "Generations",
                                 "Larger than Life"};
  return kNames.at(static_cast<std::size_t>(family));
}

int max_count(const RangeRule& rule) {
  int cells = rule.counts_middle ? 0 : -1;
  for (int dy = -rule.range; dy <= rule.range; ++dy) cells += 2 * reach(rule, dy) + 1;
  return cells;
}

RangeRule with_intervals(RangeRule rule, std::optional<Interval> birth,
                         std::optional<Interval> survival) {
  if ((!birth || !survival) && !rule.counts_middle) {
    rule.counts_middle = true;
    if (survival) survival = Interval{survival->min + 1, survival->max + 1};
  }
  // With the middle counted, a dead cell never sees every cell alive, nor a live cell none.
  const int all = max_count(rule);
  rule.birth = birth.value_or(Interval{all, all});
  rule.survival = survival.value_or(Interval{0, 0});
  return rule;
}

BlockRule with_neighbourhood(const BlockRule& rule, Neighbourhood neighbourhood) {
  if (neighbourhood == rule.neighbourhood) return rule;
  BlockRule result{.neighbourhood = neighbourhood};
  for (const Transition transition : {Transition::Birth, Transition::Survival}) {
    for (int count = 0; count <= max_neighbours(neighbourhood); ++count) {
      const Condition condition{transition, count};
      set_condition(result, condition, coverage(rule, condition) != Coverage::None);
    }
  }
  return result;
}

RangeRule with_shape(const RangeRule& rule, int range, Neighbourhood neighbourhood) {
  RangeRule result = rule;
  result.range = range;
  result.neighbourhood = neighbourhood;
  const int most = max_count(result);
  const double scale = static_cast<double>(most) / max_count(rule);
  // A count stands for the half step to each side of it. No bound falls to 0, which would be B0.
  const auto scaled = [&](Interval interval) {
    const auto min = static_cast<int>(std::ceil((interval.min - 0.5) * scale));
    const auto max = static_cast<int>(std::floor((interval.max + 0.5) * scale));
    return clamped({interval.min == 0 ? 0 : min, max}, most);
  };
  result.birth = scaled(rule.birth);
  result.survival = scaled(rule.survival);
  return result;
}

RangeRule with_middle(RangeRule rule, bool counts_middle) {
  const int shift = (counts_middle ? 1 : 0) - (rule.counts_middle ? 1 : 0);
  rule.counts_middle = counts_middle;
  const int most = max_count(rule);
  rule.birth = clamped(rule.birth, most);
  rule.survival = clamped({rule.survival.min + shift, rule.survival.max + shift}, most);
  return rule;
}

RangeRule to_range_rule(const BlockRule& rule) {
  const bool diamond = rule.neighbourhood == Neighbourhood::VonNeumann;
  return with_intervals(
      {.neighbourhood = diamond ? Neighbourhood::VonNeumann : Neighbourhood::Moore},
      span_of_counts(rule, Transition::Birth), span_of_counts(rule, Transition::Survival));
}

BlockRule to_block_rule(const RangeRule& rule) {
  const bool diamond = rule.neighbourhood == Neighbourhood::VonNeumann;
  BlockRule result{.neighbourhood = diamond ? Neighbourhood::VonNeumann : Neighbourhood::Moore};
  const RangeRule small = with_shape(rule, 1, result.neighbourhood);
  const auto holds = [](Interval interval, int count) {
    return count >= interval.min && count <= interval.max;
  };
  for (int count = 0; count <= max_neighbours(result.neighbourhood); ++count) {
    set_condition(result, {Transition::Birth, count}, count > 0 && holds(small.birth, count));
    set_condition(result, {Transition::Survival, count},
                  holds(small.survival, small.counts_middle ? count + 1 : count));
  }
  return result;
}

}  // namespace toruslife
