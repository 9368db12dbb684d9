// The kernel for sparse grids and for a few generations. A block loads a tile, steps it as many
// generations as its halo allows, and stores the part that no error has reached. Lanes are set off
// from the groups by 64 cells, so that only half a lane is lost on each side.
#pragma once

#include "kernels/cuda/jit/tile.cuh"

namespace toruslife::cuda {

/// The east half of one group and the west half of the next.
__device__ __forceinline__ Group halfway(Group west, Group east) {
#pragma unroll
  for (int j = 0; j < 4; ++j) west.word[j] = __funnelshift_r(west.word[j], east.word[j], 16);
  return west;
}

/// The tile `offset` (-2 to 2) away from `tile` along an axis of `count`, if cells can get there in
/// one launch, or else -1. Only the last tile can be so thin that cells cross it.
__device__ __forceinline__ int reachable_tile(int tile, int offset, int count) {
  const auto at = [&](int steps) { return (tile + steps + 2 * count) % count; };
  return abs(offset) < 2 || at(offset / 2) == count - 1 ? at(offset) : -1;
}

/// Lists the tiles around an occupied one. A tile that has just emptied lists itself, as its old
/// cells are still in the other grid.
__device__ __forceinline__ void list_tiles(const TileLists& lists, Tiles tiles, int x, int y,
                                           bool was_occupied, bool is_occupied) {
  const int index = static_cast<int>(threadIdx.y * blockDim.x + threadIdx.x);
  if (is_occupied ? index >= 25 : !was_occupied || index != 12) return;
  x = reachable_tile(x, index % 5 - 2, static_cast<int>(tiles.across));
  y = reachable_tile(y, index / 5 - 2, static_cast<int>(tiles.down));
  if (x < 0 || y < 0) return;
  const unsigned tile = y * tiles.across + x;
  if (atomicExch(lists.last_listed + tile, lists.launch) != lists.launch) {
    lists.next_tiles[atomicAdd(lists.next_count, 1)] = tile;
  }
}

template <class Spec, int kRows>
__device__ __forceinline__ void step_tile(const Sweep& sweep, Tiles tiles, const TileLists& lists,
                                          unsigned tile, int first_phase, int generations) {
  const unsigned tile_x = tile % tiles.across;
  const unsigned tile_y = tile / tiles.across;
  const int group = static_cast<int>(tile_x * (blockDim.x - 1) + threadIdx.x);
  const Column<Spec> west(sweep, group - 1);
  const Column<Spec> east(sweep, group);                        // The one that this thread stores.
  const unsigned first_row = threadIdx.y * kRows - tiles.halo;  // In the tile; wraps if above it.
  const int top = static_cast<int>(tile_y * tiles.rows + first_row);
  const auto stores = [&](int row) {
    return threadIdx.x < blockDim.x - 1 && east.in_grid() && first_row + row < tiles.rows &&
           east.has_row(top + row);
  };

  Row<Spec> rows[kRows];
  Group cells_before = {};
  unsigned wrapped_y = east.wrap_row(top);
#pragma unroll
  for (int row = 0; row < kRows; ++row) {
#pragma unroll
    for (int plane = 0; plane < Spec::kPlanes; ++plane) {
      const Group cells = *east.source(plane, wrapped_y);
      rows[row].states.planes[plane] = halfway(*west.source(plane, wrapped_y), cells);
      if (stores(row)) cells_before |= cells;
    }
    rows[row].in_plane = east.has_row(top + row) ? 1 : 0;
    wrapped_y = east.row_below(wrapped_y);
  }
  const auto any_in_tile = [&](Group cells) {
    cells &= east.inside();
    return __syncthreads_or((cells.word[0] | cells.word[1] | cells.word[2] | cells.word[3]) != 0);
  };
  const bool listing = lists.next_tiles != nullptr;
  const bool was_occupied = listing && any_in_tile(cells_before);
  const Group inside = halfway(west.inside(), east.inside());

  advance_tile(inside, first_phase, generations, rows);

  auto writer = east.writer(top);
  Group cells_after = {};
#pragma unroll
  for (int row = 0; row < kRows; ++row) {
    States<Spec>& states = rows[row].states;
#pragma unroll
    for (Group& plane : states.planes) {
      plane = to_the_east<64>(plane);
      if (stores(row)) cells_after |= plane;
    }
    writer.put(states, stores(row));
  }
  if (listing) list_tiles(lists, tiles, tile_x, tile_y, was_occupied, any_in_tile(cells_after));
}

/// Without lists, there is a block for each tile. With them, the barriers in any_in_tile keep one
/// tile's boards from the next one's.
template <class Spec, int kRows>
__device__ __forceinline__ void step_tiles(const Sweep& sweep, Tiles tiles, const TileLists& lists,
                                           int first_phase, int generations) {
  wait_for_previous_launch();
  const bool listed = lists.tiles != nullptr;
  if (listed && blockIdx.x == 0 && threadIdx.x == 0 && threadIdx.y == 0) *lists.count_to_clear = 0;
  const unsigned count = listed ? __ldcg(lists.count) : tiles.across * tiles.down;
#pragma unroll 1
  for (unsigned index = blockIdx.x; index < count; index += gridDim.x) {
    step_tile<Spec, kRows>(sweep, tiles, lists, listed ? __ldcg(lists.tiles + index) : index,
                           first_phase, generations);
  }
}

}  // namespace toruslife::cuda
