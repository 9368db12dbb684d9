// Which kernel steps a grid, and in what shape, from the card's attributes. Plain arithmetic.
#pragma once

#include <optional>
#include <string_view>

#include "core/geometry.hpp"
#include "kernels/cuda/block_program.hpp"
#include "kernels/cuda/card.hpp"
#include "kernels/cuda/entry_point.hpp"
#include "kernels/cuda/jit/arguments.hpp"

namespace toruslife::cuda {

/// Throws EngineFault if the card is too old.
void require_supported(const Card& card, std::string_view name);

/// Without its pointers. `reach` is how many cells an error can creep in from the side in a launch.
Sweep plan_sweep(Size size, int reach);

struct BandPlan {
  Bands bands;
  unsigned blocks = 0;
};

/// As many bands as fit in `blocks`, unless the tallest possible need more. Their rows are a
/// multiple of `loop_rows`, which is at most the grid's height.
BandPlan plan_bands(const Sweep& sweep, int blocks, bool rings = false, int loop_rows = 1);

/// The generations that the stream kernel does in a launch: a multiple of the phases.
int stream_stages(const BlockProgram& program);

/// The rows that it stores each time round its loop. Odd only if that is the grid's height.
int stream_loop_rows(const BlockProgram& program, std::int64_t height);

/// Whether the stream kernel's warps get by with one ghost lane: see RowFeed.
bool streams_in_rings(const BlockProgram& program);

BandPlan plan_stream(const BlockProgram& program, const Sweep& sweep, const Card& card);

/// The most generations that a tile can do in a launch: the cells that it has to spare at a side.
inline constexpr int kMostGenerations = 64;

struct TileShape {
  int rows_per_thread = 2;
  int lanes = 2;  // Threads across.
  int threads = 32;
  int halo = 1;  // The generations of a launch, at most.
};

Tiles plan_tiles(const Sweep& sweep, const TileShape& shape);
int tile_shared_bytes(const BlockProgram& program, int threads);
/// The tile kernel's launch bound. Where it can, it leaves registers for two of the largest blocks.
int most_tile_threads(const BlockProgram& program, int rows_per_thread);
LaunchShape tile_launch(const BlockProgram& program, const TileShape& shape, unsigned blocks);

/// Here the shape's halo is the generations between rounds of mail.
struct ResidentPlan {
  TileShape shape;
  Mosaic mosaic;
};

/// The fastest plan that gives each multiprocessor at most one tile, if that beats streaming.
std::optional<ResidentPlan> plan_resident(const BlockProgram& program, Size size, const Card& card);
/// Whether a generation in those tiles takes so long that listed ones could be twice as fast.
bool worth_skipping_empty_space(const BlockProgram& program, const TileShape& shape);
/// Fewer generations are quicker in one launch of tiles, with no grid to cut up and join.
int shortest_resident_run(const BlockProgram& program);
/// For the occupied parts of a large grid.
TileShape sparse_tiles(const BlockProgram& program);
/// For no more generations than the shortest run of a faster kernel. The rows a thread are as
/// above.
TileShape remainder_tiles(const BlockProgram& program, int generations);

}  // namespace toruslife::cuda
