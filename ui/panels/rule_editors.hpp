// The parts of the Rule panel. Each changes `draft` in place, and is true when a change is
// finished: while a slider is held, the draft moves but nothing should be applied yet.
#pragma once

#include "core/rules/presets.hpp"
#include "core/rules/rule.hpp"

namespace toruslife::rule_editors {

/// A toggle for each neighbour count, for birth and for survival.
bool counts(BlockRule& draft);

/// The pictures of Hensel's arrangements of `count` neighbours, and tabs to choose `count`.
bool arrangements(BlockRule& draft, int& count);

bool neighbourhood(BlockRule& draft);

/// Range, shape and intervals. `settled` is the draft as it was before a slider was grabbed.
bool range_rule(RangeRule& draft, const RangeRule& settled);

/// A list that drops down. Returns the preset that was picked, or null.
const RulePreset* preset_list(const Rule& current);

}  // namespace toruslife::rule_editors
