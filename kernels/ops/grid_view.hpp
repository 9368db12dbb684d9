#pragma once

#include <cstdint>

#include "core/geometry.hpp"
#include "core/grid.hpp"
#include "kernels/ops/layout.hpp"

namespace toruslife {

/// A grid's memory: plane after plane, row after row, group after group. The step kernels leave
/// rubbish in a row's last group past the width, which every read here hides.
template <class Layout>
struct GridView {
  Cells* data = nullptr;
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::int64_t groups = 0;  // In a row.
  int planes = 1;
  Cells last_group_mask = 0;  // In stored order.

  GridView(void* memory, Size size, int plane_count)
      : data(static_cast<Cells*>(memory)),
        width(size.width),
        height(size.height),
        groups(ceil_div(size.width, kGroupCells)),
        planes(plane_count),
        last_group_mask(Layout::encode(cells_between(groups - 1, 0, width))) {}

  static GridView to_read(const Grid& grid) {
    return {const_cast<void*>(grid.data()), grid.size(), grid.planes()};
  }
  static GridView to_write(Grid& grid) {
    return {grid.data_to_write(), grid.size(), grid.planes()};
  }

  /// A group as it is in memory.
  [[nodiscard]] TORUSLIFE_SHARED Cells& raw(int plane, std::int64_t group, std::int64_t y) const {
    return data[(plane * height + y) * groups + group];
  }

  /// A group in stored order, which will do wherever the order does not matter.
  [[nodiscard]] TORUSLIFE_SHARED Cells stored(int plane, std::int64_t group, std::int64_t y) const {
    const Cells cells = raw(plane, group, y);
    return group == groups - 1 ? cells & last_group_mask : cells;
  }

  /// The cells that are not in state 0, in stored order.
  [[nodiscard]] TORUSLIFE_SHARED Cells occupied(std::int64_t group, std::int64_t y) const {
    Cells cells = stored(0, group, y);
    for (int plane = 1; plane < planes; ++plane) cells |= stored(plane, group, y);
    return cells;
  }

  /// A group in linear order; dead if it is outside the row.
  [[nodiscard]] TORUSLIFE_SHARED Cells load(int plane, std::int64_t group, std::int64_t y) const {
    return group >= 0 && group < groups ? Layout::decode(stored(plane, group, y)) : Cells{0};
  }

  TORUSLIFE_SHARED void store(int plane, std::int64_t group, std::int64_t y, Cells cells) const {
    raw(plane, group, y) = Layout::encode(cells);
  }

  /// The 128 cells from any (x, y) eastwards, in linear order.
  [[nodiscard]] TORUSLIFE_SHARED Cells read(int plane, std::int64_t x, std::int64_t y,
                                            Topology topology) const {
    const bool torus = topology == Topology::Torus;
    if (torus) {
      x = wrap(x, width);
      y = wrap(y, height);
    } else if (y < 0 || y >= height) {
      return 0;
    }
    Cells cells = 0;
    // Each round takes in one more repeat of the row.
    do {
      const std::int64_t group = x >> kGroupBits;
      const int offset = static_cast<int>(x & (kGroupCells - 1));
      const Cells first = load(plane, group, y);
      cells |= offset == 0 ? first : straddle(first, load(plane, group + 1, y), offset);
      x -= width;
    } while (torus && x > -kGroupCells);
    return cells;
  }
};

}  // namespace toruslife
