// A rule's family, and the nearest rule in another family or neighbourhood.
#pragma once

#include <optional>
#include <string_view>

#include "core/rules/rule.hpp"

namespace toruslife {

enum class RuleFamily { Totalistic, Isotropic, Map, Generations, LargerThanLife };

/// Any 3x3 rule with more than two states counts as Generations.
RuleFamily family_of(const Rule& rule);

/// "Life-like", "Larger than Life" and so on.
std::string_view family_name(RuleFamily family);

/// The number of cells that the rule counts.
int max_count(const RangeRule& rule);

/// Sets both intervals. One that is absent becomes an interval that no cell can meet, which takes
/// counting the middle cell.
RangeRule with_intervals(RangeRule rule, std::optional<Interval> birth,
                         std::optional<Interval> survival);

/// The same counts in another neighbourhood, as far as it has them. A count that is split by
/// arrangement is kept whole.
BlockRule with_neighbourhood(const BlockRule& rule, Neighbourhood neighbourhood);

/// Scales the intervals with the neighbourhood's area, which tends to keep the rule's character.
RangeRule with_shape(const RangeRule& rule, int range, Neighbourhood neighbourhood);

/// Moves the survival interval by one, so that the rule does the same.
RangeRule with_middle(RangeRule rule, bool counts_middle);

/// Range 1, with the intervals that span the rule's counts.
RangeRule to_range_rule(const BlockRule& rule);

/// The rule scaled down to range 1, without B0.
BlockRule to_block_rule(const RangeRule& rule);

}  // namespace toruslife
