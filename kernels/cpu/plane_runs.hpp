// Ageing for runs of words. These are plain loops, always inlined, so that the compiler vectorises
// them for the instruction set of their caller.
#pragma once

#include <cstdint>

#include "core/bitmap.hpp"
#include "kernels/ops/ageing.hpp"

namespace toruslife {

/// The same run of words in each bit plane.
struct PlaneRuns {
  std::uint64_t* first = nullptr;
  std::int64_t pitch = 0;  // From one plane to the next.
  std::int64_t words = 0;
  int states = 2;
};

/// Writes to `live` the cells in state 1. With `kAge`, it first moves the states on, by the rule's
/// verdicts that `live` holds.
template <bool kAge, int kPlanes = 1>
TORUSLIFE_SHARED void update_live(const PlaneRuns runs, std::uint64_t* live) {
  if constexpr (kPlanes < kMaxPlanes) {
    if (runs.states > 1 << kPlanes) return update_live<kAge, kPlanes + 1>(runs, live);
  }
#ifdef __clang__
#pragma clang loop vectorize(assume_safety)
#else
#pragma GCC ivdep
#endif
  for (std::int64_t word = 0; word < runs.words; ++word) {
    std::uint64_t state[kPlanes];
    for (int plane = 0; plane < kPlanes; ++plane) {
      state[plane] = runs.first[plane * runs.pitch + word];
    }
    if constexpr (kAge) {
      age_cells(state, kPlanes, runs.states, live[word]);
      for (int plane = 0; plane < kPlanes; ++plane) {
        runs.first[plane * runs.pitch + word] = state[plane];
      }
    }
    live[word] = live_cells(state, kPlanes);
  }
}

TORUSLIFE_SHARED void find_live(const PlaneRuns& runs, std::uint64_t* live) {
  update_live<false>(runs, live);
}

/// Takes the verdicts in `cells`, and leaves there the cells that are then alive.
TORUSLIFE_SHARED void age_runs(const PlaneRuns& runs, std::uint64_t* cells) {
  update_live<true>(runs, cells);
}

}  // namespace toruslife
