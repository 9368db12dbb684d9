// A grid is cut into tiles, each a job for one thread. A box around the occupied cells of each tile
// tells where a pass has anything to do.
#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.hpp"
#include "kernels/cpu/region_kernel.hpp"

namespace toruslife {

/// Part of one tile. Its sides are at multiples of kWordCells, or at the grid's edge.
struct Box {
  std::int64_t tile = 0;
  Rect rect;
};

/// In the order of their tiles, and at most one for each.
using Boxes = std::vector<Box>;

class Tiling {
 public:
  /// The tiles are about equal, and smaller than `largest` if that shares the grid among threads.
  Tiling(Size grid, Topology topology, Size largest, int threads);

  [[nodiscard]] Boxes whole_tiles() const;

  /// Covers each cell within `distance` of the boxes, across the seams of a torus. They may come
  /// from another tiling.
  [[nodiscard]] Boxes grow(const Boxes& boxes, std::int64_t distance) const;

 private:
  /// Adds the part of `rect`, which is inside the grid, that falls in each tile.
  void cut(Rect rect, Boxes& parts) const;

  Size grid_;
  Topology topology_;
  Size tile_;
  std::int64_t across_;
};

/// The smallest box, within `box`, that holds its occupied cells. The height is 0 if it has none.
/// For a soup this reads a few words.
Rect occupied_part(const HostView& grid, Rect box);

void clear_box(const HostView& grid, Rect box);

}  // namespace toruslife
