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
constexpr double kExchangeCycles = 80;        // Between the threads of a tile, each generation,
constexpr double kExchangeCyclesPerWarp = 6;  // and this much more for each of its warps.
constexpr double kLaunchCycles = 3000;
constexpr double kTransferCycles = 200;  // For a tile's warp to load and store a row of a plane.
constexpr double kStreamLaunchCycles = 6000;  // With the waits for its first loads and last stores.
constexpr double kLoneWarpSlowdown = 1.03;    // No other warp fills its stalls.

/// A launch's share of those that copy the seam. Bands need them too seldom to count.
double seam_cycles(const BlockProgram& program, const Sweep& sweep, int halo) {
  if (program.topology == Topology::Plane || sweep.last_group_mask[3] == ~0U) return 0;
  const int launches_per_copy = kMostGenerations / halo;
  return kLaunchCycles / launches_per_copy;
}

std::int64_t warps_per_scheduler(const TileShape& shape) {
  return ceil_div(shape.threads, 32 * kSchedulers);
}

double tile_generation_cycles(const BlockProgram& program, const Sweep& sweep,
                              const TileShape& shape) {
  const std::int64_t warps = warps_per_scheduler(shape);
  const auto rows = static_cast<double>(warps * shape.rows_per_thread);
  const double launch = kLaunchCycles + rows * program.planes * kTransferCycles +
                        seam_cycles(program, sweep, shape.halo);
  return rows * program.row_cost * kInstructionCycles * (warps == 1 ? kLoneWarpSlowdown : 1) +
         kExchangeCycles + kExchangeCyclesPerWarp * shape.threads / 32 + launch / shape.halo;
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
  const bool sums = std::ranges::any_of(
      program.circuits, [](const Circuit& circuit) { return circuit.form == RowForm::Sums; });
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

std::optional<TileShape> small_grid_tiles(const BlockProgram& program, const Sweep& sweep,
                                          const Card& card) {
  std::optional<TileShape> best;
  double fewest_cycles = stream_generation_cycles(program, sweep, card);
  const int rows_in_registers = program.planes == 1 ? 36 : 24 / program.planes;
  const int most_rows = std::max(std::min(rows_in_registers, 1200 / program.row_cost), 2);
  for (int rows = 2; rows <= most_rows; rows += 2) {
    for (int lanes = 2; lanes <= 32; lanes *= 2) {
      const std::int64_t down = card.multiprocessors / ceil_div(sweep.groups, lanes - 1);
      if (down == 0) continue;
      for (int threads = 32; threads <= most_tile_threads(program, rows) &&
                             tile_shared_bytes(program, threads) <= card.shared_bytes;
           threads += 32) {
        TileShape shape{rows, lanes, threads};
        const std::int64_t spare_rows = tile_rows(shape) - ceil_div(sweep.height, down);
        if (spare_rows < 2) continue;
        const std::int64_t most = std::min<std::int64_t>(spare_rows / 2, kMostGenerations);
        // A smaller halo may fit one more launch between copies of the seam.
        for (const std::int64_t halo :
             {most, kMostGenerations / ceil_div(kMostGenerations, most)}) {
          shape.halo = static_cast<int>(halo);
          const double cycles = tile_generation_cycles(program, sweep, shape);
          if (cycles >= fewest_cycles) continue;
          fewest_cycles = cycles;
          best = shape;
        }
      }
    }
  }
  return best;
}

bool worth_skipping_empty_space(const BlockProgram& program, const TileShape& shape) {
  constexpr double kSparseGenerationCycles = 1000;
  const auto rows = static_cast<double>(warps_per_scheduler(shape) * shape.rows_per_thread);
  return rows * program.row_cost * kInstructionCycles > 2 * kSparseGenerationCycles;
}

TileShape sparse_tiles(const BlockProgram& program) {
  const int rows = large_grid_rows_per_thread(program);
  return {rows, 4, 256, 8 * rows};
}

TileShape remainder_tiles(const BlockProgram& program, int generations) {
  return {large_grid_rows_per_thread(program), 16, generations == 1 ? 128 : 256, generations};
}

TileShape stand_in_tiles(const BlockProgram& program, const TileShape& best) {
  const TileShape quick = remainder_tiles(program, stream_stages(program));
  return best.rows_per_thread <= 2 * quick.rows_per_thread ? best : quick;
}

}  // namespace toruslife::cuda
