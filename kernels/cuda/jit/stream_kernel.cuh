// The kernel for large grids. Each lane streams down its band, two rows at a time, through a
// pipeline in registers that has one stage for each generation:
//
//   rows y, y+1 -> stage 0 -> rows y-1, y -> stage 1 -> rows y-2, y-1 -> ... -> memory
//
// So the grid is read and written once for all the stages, and no cell is computed twice but for
// the few rows that reach into a band from outside it. It starts at a rule's first phase.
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

/// A band's rows are a multiple of kLoopRows, so that no store needs a test of its row. With four,
/// a stage's old and new rows swap registers instead of being moved. It is odd only for a
/// grid of one or three rows.
template <class Spec, int kStages, int kLoopRows>
__device__ __forceinline__ void stream_bands(const Sweep& sweep, Bands bands) {
  const auto [column, top, stores] = BandLane<Spec>::of_this_thread(sweep, bands);
  const Column<Spec> east = BandLane<Spec>::of_this_thread(sweep, bands, 1).column;
  auto writer = column.writer(top);
  wait_for_previous_launch();
  RowFeed<Spec> feed(column, east, top - kStages);
  Stage<Spec> stages[kStages] = {};
  Row<Spec> pair[2];
  const auto pass_through = [&, inside = column.inside()](int count) {
#pragma unroll
    for (int stage = 0; stage < kStages; ++stage) {
      if (stage < count) stages[stage].pass(inside, stage % Spec::kPhases, pair[0], pair[1]);
    }
  };

  // The pipeline fills by one stage a round.
  feed.next(pair);
#pragma unroll
  for (int filled = 1; filled <= kStages; ++filled) {
    pass_through(filled);
    feed.next(pair);
  }
#pragma unroll 1
  for (unsigned row = 0; row < bands.rows; row += kLoopRows) {
#pragma unroll
    for (int done = 0; done < kLoopRows; done += 2) {
      pass_through(kStages);
      // Reading here, and not at the top, lets the compiler overlap it with the last stage.
      const Row<Spec> finished[] = {pair[0], pair[1]};
      feed.next(pair);
      writer.put(finished[0].states, stores);
      writer.put(finished[1].states, stores && done + 1 < kLoopRows);
    }
  }
}

}  // namespace toruslife::cuda
