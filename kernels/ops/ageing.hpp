// States as bit planes: planes[p] holds bit p of the state of each cell of a Word, which is any
// integer or vector type with the bitwise operators.
#pragma once

#include "kernels/ops/portable.hpp"

namespace toruslife {

/// The cells in state 2 or above.
template <class Word>
TORUSLIFE_SHARED Word dying_cells(const Word* planes, int plane_count) {
  Word dying{};
  TORUSLIFE_UNROLL
  for (int plane = 1; plane < plane_count; ++plane) dying |= planes[plane];
  return dying;
}

/// The cells in state 1, which are the ones that a rule counts.
template <class Word>
TORUSLIFE_SHARED Word live_cells(const Word* planes, int plane_count) {
  return planes[0] & ~dying_cells(planes, plane_count);
}

/// Moves the states on by one generation, given the cells where the rule says "alive".
template <class Word>
TORUSLIFE_SHARED void age_cells(Word* planes, int plane_count, int states, const Word& verdict) {
  const Word dying = dying_cells(planes, plane_count);
  const Word lives = verdict & ~dying;

  // No state is above the last, so only the last has all of its one bits.
  Word last = ~Word{};
  TORUSLIFE_UNROLL
  for (int plane = 0; plane < plane_count; ++plane) {
    if (((states - 1) >> plane & 1) != 0) last &= planes[plane];
  }

  Word carry = (planes[0] | dying) & ~lives;
  TORUSLIFE_UNROLL
  for (int plane = 0; plane < plane_count; ++plane) {
    const Word before = planes[plane];
    planes[plane] = (before ^ carry) & ~last;
    carry &= before;
  }
  planes[0] |= lives;
}

}  // namespace toruslife
