#include "kernels/cuda/launch_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "core/error.hpp"
#include "kernels/ops/layout.hpp"

namespace toruslife::cuda {
namespace {

constexpr int kOldestArchitecture = 75;
constexpr int kSchedulers = 4;  // In a multiprocessor.

// The cost model, in clock cycles, fitted to sweeps of Life over shapes and sizes on an H200.
constexpr double kInstructionCycles = 2;
constexpr double kStreamLaunchCycles = 6000;  // With the waits for its first loads and last stores.
constexpr double kLoneWarpSlowdown = 1.03;    // No other warp fills its stalls.
constexpr double kTileSlowdown = 1.04;
constexpr double kLoneTileWarpSlowdown = 1.15;
// A tile's threads wait for each other each generation. The more work each has, the more of that
// wait it hides: these cycles are divided by its instructions.
constexpr double kBarrierCycles = 6700;
constexpr double kBarrierCyclesPerWarp = 540;
constexpr double kMailCycles = 1000;       // For a round,
constexpr double kMailCyclesPerRow = 115;  // and for each row of each plane on a scheduler.

bool uses_sums(const Circuit& circuit) {
  return circuit.form == RowForm::Sums;
}

std::int64_t warps_per_scheduler(const TileShape& shape) {
  return ceil_div(shape.threads, 32 * kSchedulers);
}

double rows_per_scheduler(const TileShape& shape) {
  return static_cast<double>(warps_per_scheduler(shape) * shape.rows_per_thread);
}

/// For a generation of a tile, were nothing to stall it.
double logic_cycles(const BlockProgram& program, const TileShape& shape) {
  return rows_per_scheduler(shape) * program.row_cost * kInstructionCycles;
}

double resident_generation_cycles(const BlockProgram& program, const TileShape& shape) {
  const double work = logic_cycles(program, shape) *
                      (warps_per_scheduler(shape) == 1 ? kLoneTileWarpSlowdown : kTileSlowdown);
  const double barrier = (kBarrierCycles + kBarrierCyclesPerWarp * shape.threads / 32) /
                         (shape.rows_per_thread * program.row_cost);
  const double mail = kMailCycles + rows_per_scheduler(shape) * program.planes * kMailCyclesPerRow;
  return work + barrier + mail / shape.halo;
}

/// The rows that the busiest scheduler works through, in effect.
double stream_rows(const BandPlan& plan, const Card& card, int stages) {
  const std::int64_t warps = ceil_div(plan.blocks, card.multiprocessors);
  return static_cast<double>(warps) * (plan.bands.rows + stages + 4) *
         (warps == 1 ? kLoneWarpSlowdown : 1);
}

double stream_generation_cycles(const BlockProgram& program, const Sweep& sweep, const Card& card) {
  const int stages = stream_stages(program);
  return stream_rows(plan_stream(program, sweep, card), card, stages) * program.row_cost *
             kInstructionCycles +
         kStreamLaunchCycles / stages;
}

int tile_rows(const TileShape& shape) {
  return shape.threads / shape.lanes * shape.rows_per_thread;
}

/// On a plane, the masks that clear its edges need tiles to begin at a multiple of four cells.
int column_alignment(const BlockProgram& program) {
  return program.topology == Topology::Plane ? 4 : 1;
}

/// A short torus is repeated until each tile owns `least` cells.
TileAxis plan_axis(const BlockProgram& program, std::int64_t length, std::int64_t tiles,
                   std::int64_t least, int alignment) {
  const std::int64_t unit = program.topology == Topology::Plane ? tiles * alignment : length;
  const std::int64_t period = ceil_div(std::max(length, tiles * least), unit) * unit;
  return {static_cast<int>(tiles), static_cast<int>(period), static_cast<int>(length)};
}

/// Postbox needs a tile to own half of its columns, and as many rows as a halo has.
Mosaic plan_mosaic(const BlockProgram& program, Size size, const Card& card, int lanes,
                   std::int64_t across) {
  const std::int64_t down =
      std::clamp<std::int64_t>(size.height / kWidestResidentHalo, 1, card.multiprocessors / across);
  return {
      plan_axis(program, size.width, across, lanes * kGroupCells / 2, column_alignment(program)),
      plan_axis(program, size.height, down, kWidestResidentHalo, 1)};
}

/// Two halos must fit where tiles overlap, and each strip must be in one lane. Below 1 if none can.
int widest_halo(const TileAxis& columns, int lanes) {
  int halo = kWidestResidentHalo;
  for (const int owned : {columns.fewest_owned(), columns.most_owned()}) {
    const int overlap = lanes * kGroupCells - owned;
    halo = std::min({halo, overlap / 2, (overlap - 1) % kGroupCells + 1});
  }
  return halo;
}

/// For a thread: what its registers and the instruction cache hold.
int most_resident_rows(const BlockProgram& program) {
  // Without sums, the compiler keeps each row's shuffled cells for longer.
  const int rows = std::ranges::all_of(program.circuits, uses_sums) ? 42 : 34;
  return std::min({rows, 42 / program.planes, std::max(1600 / program.row_cost, 2)});
}

/// Calls `visit` with each shape of tile that holds its part of the mosaic and some of the halo.
template <class Visit>
void for_each_resident_shape(const BlockProgram& program, const Card& card, const Mosaic& mosaic,
                             int lanes, Visit visit) {
  // No thread may reach across a tile.
  const int most_rows = std::min(most_resident_rows(program), mosaic.rows.fewest_owned());
  const int widest = widest_halo(mosaic.columns, lanes);
  for (int rows = 2; rows <= most_rows; rows += 2) {
    for (int threads = 32; threads <= kMostResidentThreads &&
                           tile_shared_bytes(program, threads) <= card.shared_bytes;
         threads += 32) {
      TileShape shape{rows, lanes, threads};
      shape.halo = std::min((tile_rows(shape) - mosaic.rows.most_owned()) / 2, widest);
      shape.halo -= shape.halo % column_alignment(program);
      if (shape.halo > 0) visit(shape);
    }
  }
}

int large_grid_rows_per_thread(const BlockProgram& program) {
  return program.row_cost > 100 ? 2 : 4;
}

}  // namespace

void require_supported(const Card& card, std::string_view name) {
  if (card.architecture >= kOldestArchitecture) return;
  throw EngineFault(fmt::format(
      "the {} is too old (compute capability {}.{}); the CUDA engine needs a GeForce GTX 16, an "
      "RTX 20 or a later card",
      name, card.architecture / 10, card.architecture % 10));
}

Sweep plan_sweep(Size size, int reach) {
  Sweep sweep;
  sweep.groups = ceil_div(size.width, kGroupCells);
  sweep.height = size.height;
  sweep.ghosts = ceil_div(reach, kGroupCells);
  const Cells mask = InterleavedLayout::encode(cells_between(sweep.groups - 1, 0, size.width));
  for (int word = 0; word < 4; ++word) sweep.last_group_mask[word] = quarter(mask, word);
  return sweep;
}

BandPlan plan_bands(const Sweep& sweep, int blocks, bool rings, int loop_rows) {
  BandPlan plan;
  plan.bands.storing_lanes = rings ? 31 : 32 - 2 * sweep.ghosts;
  const std::int64_t block_lanes = plan.bands.storing_lanes * (kBandThreads / 32);
  const std::int64_t most = std::max<std::int64_t>(blocks * block_lanes / sweep.lanes_in_row(), 1);
  plan.bands.rows = loop_rows * std::min<std::int64_t>(ceil_div(sweep.height, most * loop_rows),
                                                       sweep.height / loop_rows);
  plan.bands.count = ceil_div(sweep.height, plan.bands.rows);
  plan.blocks = ceil_div(std::int64_t{plan.bands.count} * sweep.lanes_in_row(), block_lanes);
  return plan;
}

int stream_stages(const BlockProgram& program) {
  // A thread has 255 registers. A stage holds two rows' signals and one row's states; signals that
  // are plain cells share most of their words.
  const bool sums = std::ranges::any_of(program.circuits, uses_sums);
  const int row_signals = sums ? 4 * std::max(std::popcount(program.outer_signals), 2) : 6;
  const int row_states = 4 * (program.planes == 1 ? 1 : program.planes + 1) +
                         (program.topology == Topology::Plane ? 2 : 0);
  const int that_fit = (180 - 12 * program.planes) / (2 * row_signals + row_states);
  // Beyond this much work for each row loaded, memory is no limit, and compiling takes longer.
  const int worth_it = static_cast<int>(ceil_div(240 * program.planes, program.row_cost));
  const int stages = std::min(that_fit, worth_it);
  return std::max(stages / program.phases(), 1) * program.phases();
}

int stream_loop_rows(const BlockProgram& program, std::int64_t height) {
  // Four gain 6% on Life, but a long loop compiles slowly and overflows the instruction cache.
  const int rows = stream_stages(program) * program.row_cost <= 400 ? 4 : 2;
  return static_cast<int>(std::min<std::int64_t>(rows, height));
}

bool streams_in_rings(const BlockProgram& program) {
  // A plane clears whole lanes beyond its edges, but the ghost's halves may be in different rows.
  // More planes of states leave no registers to spare for it.
  return program.topology == Topology::Torus && program.planes == 1;
}

BandPlan plan_stream(const BlockProgram& program, const Sweep& sweep, const Card& card) {
  // More warps mean more run-in, but may divide into whole bands with less left over. Many planes
  // need a second warp to keep memory busy.
  constexpr int kMostWarps = 8;
  const int stages = stream_stages(program);
  const int fewest_warps = program.planes > 2 ? 2 : 1;
  const bool rings = streams_in_rings(program);
  const int loop_rows = stream_loop_rows(program, sweep.height);
  BandPlan best = plan_bands(sweep, fewest_warps * card.multiprocessors, rings, loop_rows);
  for (int warps = fewest_warps + 1; warps <= kMostWarps; ++warps) {
    const BandPlan plan = plan_bands(sweep, warps * card.multiprocessors, rings, loop_rows);
    if (stream_rows(plan, card, stages) < stream_rows(best, card, stages)) best = plan;
  }
  return best;
}

Tiles plan_tiles(const Sweep& sweep, const TileShape& shape) {
  Tiles tiles;
  tiles.halo = shape.halo;
  tiles.rows = tile_rows(shape) - 2 * shape.halo;
  tiles.across = ceil_div(sweep.groups, shape.lanes - 1);
  tiles.down = ceil_div(sweep.height, tiles.rows);
  return tiles;
}

int tile_shared_bytes(const BlockProgram& program, int threads) {
  return board_groups(program.outer_signals) * threads * static_cast<int>(sizeof(Cells));
}

int most_tile_threads(const BlockProgram& program, int rows_per_thread) {
  return rows_per_thread * (program.planes + 2) <= 18 ? 512 : 256;
}

LaunchShape tile_launch(const BlockProgram& program, const TileShape& shape, unsigned blocks) {
  return {blocks, dim3(shape.lanes, shape.threads / shape.lanes),
          static_cast<unsigned>(tile_shared_bytes(program, shape.threads))};
}

std::optional<ResidentPlan> plan_resident(const BlockProgram& program, Size size,
                                          const Card& card) {
  // No card's tiles hold a longer side, and TileAxis would overflow on one.
  constexpr std::int64_t kLongestSide = 1 << 21;
  if (std::max(size.width, size.height) > kLongestSide) return std::nullopt;
  const Sweep sweep = plan_sweep(size, kMostGenerations);
  std::optional<ResidentPlan> best;
  double fewest_cycles = stream_generation_cycles(program, sweep, card);
  for (int lanes = 2; lanes <= 32; lanes *= 2) {
    const std::int64_t cells = lanes * kGroupCells;
    const std::int64_t most_across = std::min<std::int64_t>(
        ceil_div(size.width, cells - 2 * kWidestResidentHalo) + 1, card.multiprocessors);
    for (std::int64_t across = ceil_div(size.width, cells); across <= most_across; ++across) {
      const Mosaic mosaic = plan_mosaic(program, size, card, lanes, across);
      for_each_resident_shape(program, card, mosaic, lanes, [&](const TileShape& shape) {
        const double cycles = resident_generation_cycles(program, shape);
        if (cycles >= fewest_cycles) return;
        fewest_cycles = cycles;
        best = {shape, mosaic};
      });
    }
  }
  return best;
}

bool worth_skipping_empty_space(const BlockProgram& program, const TileShape& shape) {
  constexpr double kSparseGenerationCycles = 1000;
  return logic_cycles(program, shape) > 2 * kSparseGenerationCycles;
}

int shortest_resident_run(const BlockProgram& program) {
  return 4 * large_grid_rows_per_thread(program) + 2;
}

TileShape sparse_tiles(const BlockProgram& program) {
  const int rows = large_grid_rows_per_thread(program);
  return {rows, 4, 256, 8 * rows};
}

TileShape remainder_tiles(const BlockProgram& program, int generations) {
  return {large_grid_rows_per_thread(program), 16, generations == 1 ? 128 : 256, generations};
}

}  // namespace toruslife::cuda
