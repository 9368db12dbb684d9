// Small patterns for tests, put down one cell at a time.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "core/bitmap.hpp"

namespace toruslife::testing_support {

/// Rows of equal length, in which 'o' is alive.
inline Bitmap drawing(std::initializer_list<std::string_view> rows) {
  Bitmap cells({std::ssize(*rows.begin()), std::ssize(rows)});
  for (std::int64_t y = 0; y < cells.size().height; ++y) {
    for (std::int64_t x = 0; x < cells.size().width; ++x) {
      cells.set(x, y, rows.begin()[y][x] == 'o' ? 1 : 0);
    }
  }
  return cells;
}

inline Bitmap glider() {
  return drawing({".o.", "..o", "ooo"});
}

/// Copies the whole box, round the seam.
inline void plant(Bitmap& cells, Point at, const Bitmap& pattern) {
  for (std::int64_t y = 0; y < pattern.size().height; ++y) {
    for (std::int64_t x = 0; x < pattern.size().width; ++x) {
      cells.set(wrap(at.x + x, cells.size().width), wrap(at.y + y, cells.size().height),
                pattern.get(x, y));
    }
  }
}

inline Bitmap alone_on(Size grid, const Bitmap& pattern, Point at = {}) {
  Bitmap cells(grid);
  plant(cells, at, pattern);
  return cells;
}

/// Number 0 to 7.
constexpr Orientation nth_orientation(int number) {
  return {(number & 1) != 0, (number & 2) != 0, (number & 4) != 0};
}

}  // namespace toruslife::testing_support
