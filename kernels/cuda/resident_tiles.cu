#include "kernels/cuda/grid_kernels.cuh"
#include "kernels/cuda/resident_tiles.hpp"
#include "kernels/ops/grid_view.hpp"

namespace toruslife::cuda {
namespace {

using View = GridView<InterleavedLayout>;

/// A grid, and its tiles side by side.
struct Tiling {
  View grid;
  View tiles;
  TileAxis columns;
  int lanes;
  int halo;
};

/// Work space: the tiles' groups and rows.
struct CutOp : Tiling {
  Topology topology;

  __device__ void operator()(std::int64_t group, std::int64_t y) const {
    const int index = static_cast<int>(group);
    const int x = columns.start(index / lanes) - halo + index % lanes * kGroupCells;
    for (int plane = 0; plane < grid.planes; ++plane) {
      tiles.store(plane, group, y, grid.read(plane, x, y, topology));
    }
  }
};

/// Work space: the grid's groups and rows. A tile owns at least a group's width, so a group has
/// cells of two at most.
struct JoinOp : Tiling {
  __device__ void operator()(std::int64_t group, std::int64_t y) const {
    const int x = static_cast<int>(group) * kGroupCells;
    const int tile = ((x + 1) * columns.tiles - 1) / columns.period;
    const Cells of_first = leading_cells(columns.start(tile + 1) - x);
    for (int plane = 0; plane < grid.planes; ++plane) {
      const auto from = [&](int owner) {
        const int left = owner * lanes * kGroupCells + halo + x - columns.start(owner);
        return tiles.read(plane, left, y, Topology::Plane);
      };
      Cells cells = from(tile) & of_first;
      if (~of_first != 0) cells |= from(tile + 1) & ~of_first;
      grid.store(plane, group, y, cells);
    }
  }
};

Grid make_tiles(const Device& device, const ResidentPlan& plan, int planes) {
  const Size size{std::int64_t{plan.mosaic.columns.tiles} * plan.shape.lanes * kGroupCells,
                  plan.mosaic.rows.period};
  return {size, planes, device.allocate(Grid::bytes_for(size, planes))};
}

}  // namespace

ResidentTiles::ResidentTiles(const Device& device, const BlockProgram& program,
                             const ResidentPlan& plan)
    : plan_(plan),
      topology_(program.topology),
      launch_(tile_launch(program, plan.shape, plan.mosaic.columns.tiles * plan.mosaic.rows.tiles)),
      before_(make_tiles(device, plan, program.planes)),
      after_(make_tiles(device, plan, program.planes)),
      outboxes_(device.allocate(std::uint64_t{launch_.blocks} * 2 * program.planes *
                                outbox_bytes(plan.shape.lanes, plan.shape.rows_per_thread))) {
  launch_.all_at_once = true;
}

void ResidentTiles::step(const EntryPoint& kernel, Grid& cells, int generations) {
  const TileShape& shape = plan_.shape;
  const auto tiling = [&](Grid& tiles) {
    return Tiling{View::to_write(cells), View::to_write(tiles), plan_.mosaic.columns, shape.lanes,
                  shape.halo};
  };
  const Tiling cut = tiling(before_);
  const Tiling join = tiling(after_);
  Sweep sweep = plan_sweep(before_.size(), 0);
  sweep.from = cut.tiles.data;
  sweep.to = join.tiles.data;

  queue_for_each(cut.tiles.groups, cut.tiles.height, CutOp{cut, topology_});
  const unsigned rounds = (generations - 1) / shape.halo;
  const Mail mail{outboxes_.get(), next_round_, next_round_ + rounds, shape.halo};
  kernel.launch(launch_, sweep, plan_.mosaic, mail, generations);
  next_round_ = mail.end_round;
  queue_for_each(join.grid.groups, join.grid.height, JoinOp{join});
}

}  // namespace toruslife::cuda
