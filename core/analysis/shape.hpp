// Small patterns as lists of cells, and the probes that look for them.
#pragma once

#include <vector>

#include "core/engine.hpp"

namespace toruslife {

/// A box and the cells in it that are not dead, in reading order.
struct Shape {
  Size size;
  std::vector<Probe> cells;
  bool operator==(const Shape&) const = default;
};

/// Reading order: by row, then by column.
inline bool reads_before(const Probe& a, const Probe& b) {
  return a.dy != b.dy ? a.dy < b.dy : a.dx < b.dx;
}

Shape shape_of(const Bitmap& cells);
/// For a shape with two states.
Bitmap bitmap_of(const Shape& shape);

/// The cells, in any order and anywhere, in their bounding box.
Shape tight_shape(std::vector<Probe> cells);

/// The one to eight different orientations, starting with the shape as it is.
std::vector<Shape> orientations_of(const Shape& shape);

constexpr bool fits_in(Size box, Size grid) {
  return box.width <= grid.width && box.height <= grid.height;
}

/// Probes for every cell of the box, and for `border` dead cells all round it.
std::vector<Probe> box_probes(const Shape& shape, int border);

/// Probes for the shape's cells, and for the dead cells up to `gap` king's moves from one of them.
std::vector<Probe> outline_probes(const Shape& shape, int gap);

}  // namespace toruslife
