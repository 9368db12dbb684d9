// The windows of a grid that are nearest to a pattern.
#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "core/engine.hpp"

namespace toruslife {

struct Pattern;

/// The largest box that Find looks for, such as 256x256. Its work is the box times the grid.
inline constexpr std::int64_t kMaxFindCells = 65'536;

struct FindOptions {
  bool all_orientations = false;
  bool dead_border = false;  // Also compares one ring of cells round the box, as dead.
  std::size_t top = 10;      // How many windows to rank, up to kMaxMatches.
};

struct Sighting {
  Rect box;  // Without the border. It starts in the grid, and may run over the edge.
  std::uint64_t squared_distance = 0;

  [[nodiscard]] double distance() const { return std::sqrt(static_cast<double>(squared_distance)); }
  bool operator==(const Sighting&) const = default;
};

struct FindResult {
  std::uint64_t exact = 0;
  /// By distance, then y, x and width. A window is listed once, for its nearest orientation.
  std::vector<Sighting> nearest;
};

/// Throws InputError for a box that is empty or over kMaxFindCells. Call it before the cells of
/// a pattern of unknown size are fetched.
void check_findable(Size pattern);
/// Also throws if the box does not fit in the grid.
void check_findable(Size pattern, Size grid, const FindOptions& options);

/// The pattern's box, with any dead margin that its file gives. Throws as check_findable() does.
Bitmap cells_to_find(const Pattern& pattern);

/// Throws as check_findable() does.
FindResult find_pattern(Engine& engine, const Grid& grid, Topology topology, const Bitmap& pattern,
                        const FindOptions& options, const Progress& progress = ignore_progress);

}  // namespace toruslife
