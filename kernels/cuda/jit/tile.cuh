// A tile in a block's registers. Each thread holds a few rows of one group; it gets cells from the
// east and west by shuffles, and the rows above and below through shared memory. Errors creep in
// from the tile's edge by one cell a generation.
//
// The generated `Spec` adds kSharedSignals: bit s is set if a circuit reads signal s of its top or
// bottom row.
#pragma once

#include "kernels/cuda/jit/row.cuh"

namespace toruslife::cuda {

/// One generation. Each thread posts the signals of its top and bottom rows on `board`, which is
/// not the one that the generation before used, so one barrier will do.
template <class Spec, int kRows>
__device__ __forceinline__ void advance_tile_once(Group inside, int phase, Group* board,
                                                  Row<Spec> (&rows)[kRows]) {
  constexpr int kStride = board_groups(Spec::kSharedSignals);
  Group* own = board + (threadIdx.y * blockDim.x + threadIdx.x) * kStride;
  const Group* above = threadIdx.y == 0 ? own : own - blockDim.x * kStride;
  const Group* below = threadIdx.y == blockDim.y - 1 ? own : own + blockDim.x * kStride;

  constexpr unsigned kEdgeWords = 1U << 3 | 1U << Spec::kEdgeWord;
  Signals signals[kRows + 2] = {};
  signals[1] = signals_of<kEdgeWords>(rows[0], inside, phase);
  signals[kRows] = signals_of<kEdgeWords>(rows[kRows - 1], inside, phase);

  const auto for_each_shared = [&](auto use) {
    int top = 0;
#pragma unroll
    for (int s = 0; s < 3; ++s) {
      if ((Spec::kSharedSignals >> s & 1) == 0) continue;
      use(s, top, top + 1);
      top += 4;
    }
  };
  for_each_shared([&](int s, int top, int bottom) {
    own[top] = signals[1].signal[s];
    own[bottom] = signals[kRows].signal[s];
  });
  __syncthreads();
  for_each_shared([&](int s, int top, int bottom) {
    signals[0].signal[s] = above[bottom];
    signals[kRows + 1].signal[s] = below[top];
  });

#pragma unroll
  for (int row = 0; row < kRows; row += 2) {
#pragma unroll
    for (int next = row + 1; next <= row + 2 && next < kRows - 1; ++next) {
      signals[next + 1] = signals_of<kEdgeWords>(rows[next], inside, phase);
    }
    advance_pair(phase, signals[row], signals[row + 1], signals[row + 2], signals[row + 3],
                 rows[row], rows[row + 1]);
  }
}

/// The parity of `first` gives the phase and the board. So a barrier must come between two calls,
/// unless the second goes on from where the first ended.
template <class Spec, int kRows>
__device__ __forceinline__ void advance_tile(Group inside, int first, int generations,
                                             Row<Spec> (&rows)[kRows]) {
  extern __shared__ Group boards[];
#pragma unroll 1
  for (unsigned generation = first; generation != first + generations; ++generation) {
    Group* board = boards + generation % 2 * 2;
    if (generation % Spec::kPhases == 0) {
      advance_tile_once(inside, 0, board, rows);
    } else {
      advance_tile_once(inside, 1, board, rows);
    }
  }
}

}  // namespace toruslife::cuda
