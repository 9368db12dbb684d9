// What the host passes to the step kernels. NVRTC compiles this folder, with no standard headers.
#pragma once

namespace toruslife::cuda {

/// The two grids, and how a row is dealt out to lanes. A lane holds one group of 128 cells. Cells
/// near a row's ends lack neighbours, so it gets `ghosts` groups on each side:
///
/// - On a plane they count as dead.
/// - On a torus whose width is a multiple of 128, they are the groups across the seam.
/// - On any other torus they are in `seam`, and the row's last group is filled up with the cells
///   across the seam. Bands step these too, so they last until errors have crept through a ghost.
struct Sweep {
  const void* from = nullptr;
  void* to = nullptr;
  const void* seam = nullptr;  // 2 * ghosts groups for each row of each plane.
  void* next_seam = nullptr;   // Where bands store them.
  unsigned groups = 0;
  unsigned height = 0;
  unsigned ghosts = 0;
  unsigned last_group_mask[4] = {};

  [[nodiscard]] constexpr unsigned lanes_in_row() const { return groups + 2 * ghosts; }
};

/// Bands of rows, each swept from top to bottom by one row of lanes. The last band overlaps the one
/// before it, so that all have the same height.
///
/// A warp's ends lack neighbours too, so warps overlap: the first `ghosts` lanes store nothing, nor
/// do as many at the other end, unless the warp is a ring (see RowFeed). Storing half groups would
/// waste fewer lanes, but such narrow stores measured far slower.
struct Bands {
  unsigned count = 0;
  unsigned rows = 0;
  unsigned storing_lanes = 0;  // In a warp.
};

/// In a block that sweeps bands: one warp for each of a multiprocessor's schedulers.
inline constexpr int kBandThreads = 128;

/// Overlapping tiles, a block of threads to each.
struct Tiles {
  unsigned across = 0;
  unsigned down = 0;
  unsigned rows = 0;  // That a tile stores.
  unsigned halo = 0;  // Rows that it loads above those, and at least as many below.
};

/// How the resident kernel's tiles share out one axis. Together they own `period` cells of it,
/// which is a multiple of a torus's length, or at least a plane's.
struct TileAxis {
  int tiles = 0;
  int period = 0;
  int length = 0;  // Of the grid.

  /// The first cell that a tile owns. The tile after the last gives the period.
  [[nodiscard]] constexpr int start(int tile) const { return tile * period / tiles; }
  [[nodiscard]] constexpr int owned(int tile) const { return start(tile + 1) - start(tile); }
  [[nodiscard]] constexpr int fewest_owned() const { return owned(0); }
  [[nodiscard]] constexpr int most_owned() const { return owned(tiles - 1); }
};

/// The resident kernel's tiles. In their Sweep, the columns of tiles stand side by side.
struct Mosaic {
  TileAxis columns;
  TileAxis rows;
};

inline constexpr int kMostResidentThreads = 256;
inline constexpr int kWidestResidentHalo = 32;  // The cells that fit in one letter.

/// Where resident tiles leave their edges for each other: an Outbox for each tile, for each of two
/// rounds and for each plane.
struct Mail {
  void* outboxes = nullptr;
  unsigned first_round = 0;
  unsigned end_round = 0;  // After the launch's last.
  int halo = 0;            // In cells, which is also the generations between rounds.
};

/// The rows that an Outbox has room for: see Postbox.
constexpr int outbox_rows(int rows_per_thread) {
  return 3 * kWidestResidentHalo + rows_per_thread;
}

constexpr unsigned outbox_bytes(int lanes, int rows_per_thread) {
  return 16 * (outbox_rows(rows_per_thread) * (2 * lanes + 1) +
               rows_per_thread * kMostResidentThreads / lanes);
}

/// The groups of shared memory that a thread of a tile has: two boards with two rows of each signal
/// whose bit is set, and one more, as an odd stride avoids bank conflicts.
constexpr int board_groups(unsigned signals) {
  return signals == 0 ? 1 : 4 + board_groups(signals & (signals - 1));
}

/// Which tiles a launch steps, and where it lists those that the next launch must step.
struct TileLists {
  const unsigned* tiles = nullptr;  // Null for all of them.
  const unsigned* count = nullptr;
  unsigned* next_tiles = nullptr;  // Null to list none.
  unsigned* next_count = nullptr;
  unsigned* count_to_clear = nullptr;         // For the launch after this one to list in.
  unsigned long long* last_listed = nullptr;  // For each tile, the launch that last listed it.
  unsigned long long launch = 0;
};

/// The bits of the largest Larger than Life count, 1001².
inline constexpr int kMaxCountBits = 20;

/// The counts from `first` to `last`. Each bit of these numbers is spread over a whole word.
struct CountInterval {
  unsigned first[kMaxCountBits] = {};
  unsigned last[kMaxCountBits] = {};
};

}  // namespace toruslife::cuda
