// The kernel for grids that fit in the chip's registers. Each multiprocessor keeps one tile for the
// whole launch. Every `halo` generations, just before errors reach the cells that it owns, a tile
// posts the edges of those and renews its halo from its neighbours'. That takes far less time than
// a launch, and moves far fewer cells.
#pragma once

#include "kernels/cuda/jit/postbox.cuh"
#include "kernels/cuda/jit/tile.cuh"

namespace toruslife::cuda {

/// Starts in the first phase. All the blocks must run at once.
template <class Spec, int kLanes, int kRows>
__device__ __forceinline__ void step_resident(const Sweep& sweep, const Mosaic& mosaic, Mail mail,
                                              int generations) {
  const int x = static_cast<int>(blockIdx.x) % mosaic.columns.tiles;
  const int y = static_cast<int>(blockIdx.x) / mosaic.columns.tiles;
  const int lane = static_cast<int>(threadIdx.x);
  const int left = mosaic.columns.start(x) - mail.halo + lane * 128;
  const int top = mosaic.rows.start(y) - mail.halo + static_cast<int>(threadIdx.y) * kRows;
  const Group inside = cells_from_to(-left, mosaic.columns.length - left);
  const Column<Spec> column(sweep, x * kLanes + lane);
  const Postbox<Spec, kLanes, kRows> postbox(mosaic, x, y, mail);

  wait_for_previous_launch();
  Row<Spec> rows[kRows];
  unsigned wrapped_y = column.wrap_row(top);
#pragma unroll
  for (int row = 0; row < kRows; ++row) {
    rows[row].states = column.load(wrapped_y);
    rows[row].in_plane = top + row >= 0 && top + row < mosaic.rows.length ? 1 : 0;
    wrapped_y = column.row_below(wrapped_y);
  }

  int done = 0;
#pragma unroll 1
  for (unsigned round = mail.first_round;; ++round, done += mail.halo) {
    advance_tile(inside, done, min(mail.halo, generations - done), rows);
    if (round == mail.end_round) break;
    postbox.trade(round, rows);
  }

  auto writer = column.writer(top);
#pragma unroll
  for (int row = 0; row < kRows; ++row) writer.put(rows[row].states, postbox.owns(row));
}

}  // namespace toruslife::cuda
