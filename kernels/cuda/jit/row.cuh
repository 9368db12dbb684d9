// A 3x3 rule on rows in registers. The generated `Spec` adds to what column.cuh needs:
//
//   kPhases              the number of circuits, which take turns (two for some B0 rules)
//   uses_sums(phase)     whether a circuit's RowForm is Sums
//   apply(phase, ...)    the circuit, on one word of four rows
//   kRing                whether a warp's lanes close into a ring: see RowFeed
//   kEdgeWord, kPadded   on a plane: the word with the first column past the east edge, and whether
//                        that is in the last group
#pragma once

#include "kernels/cuda/jit/column.cuh"

namespace toruslife::cuda {

template <class Spec>
struct Row {
  States<Spec> states;
  unsigned in_plane;  // 1, or 0 for a row or a ghost outside the plane. Unused on a torus.
};

/// What a circuit reads of one row: see RowForm.
struct Signals {
  Group signal[3];
};

/// On a plane, one dead column shields the grid from all beyond it. So only the words in which a
/// lane has such a column, the bits of kEdgeWords, are masked with the cells that are `inside`.
template <unsigned kEdgeWords, class Spec>
__device__ __forceinline__ Signals signals_of(const Row<Spec>& row, Group inside, int phase) {
  Group live = row.states.live();
  if constexpr (Spec::kDeadEdges) {
#pragma unroll
    for (int j = 0; j < 4; ++j) {
      // Nearly free, as the logic pipe is the busy one. In C++ it would be turned into logic.
      asm("mul.lo.u32 %0, %0, %1;" : "+r"(live.word[j]) : "r"(row.in_plane));
      if ((kEdgeWords >> j & 1) != 0) live.word[j] &= inside.word[j];
    }
  }
  const Group west = to_the_east<-1, Spec::kRing>(live);
  const Group east = to_the_east<1, Spec::kRing>(live);
  if (!Spec::uses_sums(phase)) return {{west, live, east}};
  return {{gate<kSumGate>(west, live, east), live, gate<kCarryGate>(west, live, east)}};
}

/// Advances the middle two of four rows, given the signals of all four.
template <class Spec>
__device__ __forceinline__ void advance_pair(int phase, const Signals& s0, const Signals& s1,
                                             const Signals& s2, const Signals& s3, Row<Spec>& upper,
                                             Row<Spec>& lower) {
  Group upper_verdict;
  Group lower_verdict;
#pragma unroll
  for (int j = 0; j < 4; ++j) {
    Spec::apply(phase, s0.signal[0].word[j], s0.signal[1].word[j], s0.signal[2].word[j],
                s1.signal[0].word[j], s1.signal[1].word[j], s1.signal[2].word[j],
                s2.signal[0].word[j], s2.signal[1].word[j], s2.signal[2].word[j],
                s3.signal[0].word[j], s3.signal[1].word[j], s3.signal[2].word[j],
                upper_verdict.word[j], lower_verdict.word[j]);
  }
  upper.states.advance(upper_verdict);
  lower.states.advance(lower_verdict);
}

}  // namespace toruslife::cuda
