// Operations that reduce a grid to one value. Work space: the grid's groups and rows. A result's
// default value is neutral, and results merge with +.
#pragma once

#include <cstdint>

#include "kernels/ops/edit_ops.hpp"
#include "kernels/ops/grid_view.hpp"

namespace toruslife {

template <class Layout>
struct PopulationOp {
  GridView<Layout> grid;

  TORUSLIFE_SHARED std::uint64_t operator()(std::int64_t group, std::int64_t y) const {
    return count_cells(grid.occupied(group, y));
  }
};

/// Counts the groups that differ.
template <class Layout>
struct DifferenceOp {
  GridView<Layout> a;
  GridView<Layout> b;

  TORUSLIFE_SHARED std::uint64_t operator()(std::int64_t group, std::int64_t y) const {
    std::uint64_t count = 0;
    for (int plane = 0; plane < a.planes; ++plane) {
      count += a.stored(plane, group, y) != b.stored(plane, group, y) ? 1 : 0;
    }
    return count;
  }
};

template <class Layout>
struct HashOp {
  GridView<Layout> grid;

  TORUSLIFE_SHARED std::uint64_t operator()(std::int64_t group, std::int64_t y) const {
    std::uint64_t hash = 0;
    for (int plane = 0; plane < grid.planes; ++plane) {
      const Cells cells = grid.stored(plane, group, y);
      if (cells == 0) continue;
      const auto place = static_cast<std::uint64_t>(&grid.raw(plane, group, y) - grid.data) + 1;
      hash += scramble(scramble(low_half(cells) + place * kCounterStep) ^ high_half(cells));
    }
    return hash;
  }
};

/// The outermost occupied cells, edges included. Empty while right < left.
struct Extent {
  std::int32_t left = kMaxSide;
  std::int32_t top = kMaxSide;
  std::int32_t right = -1;
  std::int32_t bottom = -1;

  TORUSLIFE_SHARED Extent operator+(const Extent& other) const {
    return {left < other.left ? left : other.left, top < other.top ? top : other.top,
            right > other.right ? right : other.right,
            bottom > other.bottom ? bottom : other.bottom};
  }
};

template <class Layout>
struct ExtentOp {
  GridView<Layout> grid;

  TORUSLIFE_SHARED Extent operator()(std::int64_t group, std::int64_t y) const {
    const Cells stored = grid.occupied(group, y);
    if (stored == 0) return {};
    const Cells cells = Layout::decode(stored);
    const auto left = static_cast<std::int32_t>(group * kGroupCells);
    const auto row = static_cast<std::int32_t>(y);
    return {left + first_cell(cells), row, left + kGroupCells - 1 - first_cell(mirror_cells(cells)),
            row};
  }
};

}  // namespace toruslife
