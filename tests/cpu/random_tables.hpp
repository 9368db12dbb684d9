#pragma once

#include "core/rules/block_rule.hpp"
#include "tests/support/dice.hpp"

namespace toruslife::testing_support {

/// Any B/S rule on the neighbourhood, without B0.
inline BlockRule random_counting_rule(Dice& dice, Neighbourhood neighbourhood) {
  BlockRule rule{.neighbourhood = neighbourhood};
  for (int count = 0; count <= max_neighbours(neighbourhood); ++count) {
    set_condition(rule, {Transition::Birth, count}, count > 0 && dice.coin());
    set_condition(rule, {Transition::Survival, count}, dice.coin());
  }
  return rule;
}

/// Any table without B0.
inline BlockRule random_map_rule(Dice& dice) {
  BlockRule rule;
  for (std::size_t block = 1; block < rule.table.size(); ++block) rule.table[block] = dice.coin();
  return rule;
}

}  // namespace toruslife::testing_support
