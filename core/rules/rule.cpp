#include "core/rules/rule.hpp"

#include <bit>
#include <cmath>

namespace toruslife {

std::vector<TransitionTable> phase_tables(const BlockRule& rule) {
  const TransitionTable& table = rule.table;
  if (!table[0]) return {table};

  TransitionTable on_inverted_cells;
  for (std::size_t block = 0; block < 512; ++block) on_inverted_cells[block] = table[511 - block];
  if (table[511]) return {~on_inverted_cells};
  return {~table, on_inverted_cells};
}

int reach(const RangeRule& rule, int dy) {
  const int range = rule.range;
  switch (rule.neighbourhood) {
    case Neighbourhood::VonNeumann:
      return range - std::abs(dy);
    case Neighbourhood::Circular:
      return static_cast<int>(std::sqrt(range * range + range - dy * dy));
    default:
      return range;
  }
}

Rule conway_life() {
  BlockRule life;
  for (unsigned block = 0; block < 512; ++block) {
    const int neighbours = std::popcount(block & ~16U);
    life.table[block] = neighbours == 3 || (neighbours == 2 && (block & 16U) != 0);
  }
  return {life};
}

}  // namespace toruslife
