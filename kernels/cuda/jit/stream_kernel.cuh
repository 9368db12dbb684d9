// The kernel for large grids. Each lane streams down its band, two rows at a time, through a
// pipeline in registers that has one stage for each generation:
//
//   rows y, y+1 -> stage 0 -> rows y-1, y -> stage 1 -> rows y-2, y-1 -> ... -> memory
//
// So the grid is read and written once for all the stages, and no cell is computed twice but for
// the run-in of two rows a stage at the top of each band. It starts at a rule's first phase.
#pragma once

#include "kernels/cuda/jit/row.cuh"
#include "kernels/cuda/jit/row_feed.cuh"

namespace toruslife::cuda {

template <class Spec>
struct Stage {
  Signals older;
  Signals newer;
  Row<Spec> waiting;  // The newer row, which lacks the row below it.

  /// Takes two rows, and gives back the two that are one row higher and one generation later.
  __device__ __forceinline__ void pass(Group inside, int phase, Row<Spec>& upper,
                                       Row<Spec>& lower) {
    constexpr unsigned kEdgeWords = Spec::kPadded ? 1U << Spec::kEdgeWord : 0;
    const Signals first = signals_of<kEdgeWords>(upper, inside, phase);
    const Signals second = signals_of<kEdgeWords>(lower, inside, phase);
    const Row<Spec> last = lower;
    lower = upper;
    upper = waiting;
    advance_pair(phase, older, newer, first, second, upper, lower);
    *this = {first, second, last};
  }
};

/// With kRounds 2, a stage's old and new rows swap registers instead of being moved.
template <class Spec, int kStages, int kRounds>
__device__ __forceinline__ void stream_bands(const Sweep& sweep, Bands bands) {
  const auto [column, top, stores] = BandLane<Spec>::of_this_thread(sweep, bands);
  const unsigned rows_to_store = stores ? bands.rows : 0;
  auto writer = column.writer(top - 2 * kStages);
  wait_for_previous_launch();
  RowFeed<Spec> feed(column, top - kStages);
  Stage<Spec> stages[kStages] = {};
  Row<Spec> pair[2];
  feed.next(pair);
#pragma unroll 1
  for (int row = -2 * kStages; row < static_cast<int>(bands.rows);) {
#pragma unroll
    for (int round = 0; round < kRounds; ++round) {
#pragma unroll
      for (int stage = 0; stage < kStages; ++stage) {
        stages[stage].pass(column.inside(), stage % Spec::kPhases, pair[0], pair[1]);
      }
      // Reading here, and not at the top, lets the compiler overlap it with the last stage.
      const Row<Spec> finished_pair[] = {pair[0], pair[1]};
      feed.next(pair);
#pragma unroll
      for (const Row<Spec>& finished : finished_pair) {
        writer.put(finished.states, static_cast<unsigned>(row++) < rows_to_store);
      }
    }
  }
}

}  // namespace toruslife::cuda
