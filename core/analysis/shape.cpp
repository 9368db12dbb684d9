#include "core/analysis/shape.hpp"

#include <algorithm>
#include <utility>

namespace toruslife {
namespace {

/// The states in a shape's box and a margin round it, from which probes are drawn.
class Stencil {
 public:
  static constexpr int kIgnored = -1;

  Stencil(Size size, int margin, int background)
      : margin_(margin),
        rows_(size.height + 2 * margin, std::vector<int>(size.width + 2 * margin, background)) {}

  void set(int dx, int dy, int state) { rows_[dy + margin_][dx + margin_] = state; }

  /// Adds the shape's cells. The fullest rows come first: most of a grid is dead, so they are the
  /// likeliest to differ, and the search can leave a window early.
  std::vector<Probe> probes_with(const Shape& shape) {
    std::vector<std::pair<int, int>> order;  // Minus a row's population, and its index.
    order.reserve(rows_.size());
    for (int row = 0; row < std::ssize(rows_); ++row) order.emplace_back(0, row);
    for (const Probe& cell : shape.cells) {
      set(cell.dx, cell.dy, cell.state);
      --order[cell.dy + margin_].first;
    }
    std::ranges::sort(order);

    std::vector<Probe> probes;
    for (const auto& [fullness, row] : order) {
      for (int column = 0; column < std::ssize(rows_[row]); ++column) {
        const int state = rows_[row][column];
        if (state != kIgnored) probes.push_back({column - margin_, row - margin_, state});
      }
    }
    return probes;
  }

 private:
  int margin_;
  std::vector<std::vector<int>> rows_;
};

Shape turned(Shape shape, Orientation orientation) {
  shape.size = oriented(shape.size, orientation);
  for (Probe& cell : shape.cells) {
    if (orientation.transpose) std::swap(cell.dx, cell.dy);
    if (orientation.flip_x) cell.dx = static_cast<int>(shape.size.width) - 1 - cell.dx;
    if (orientation.flip_y) cell.dy = static_cast<int>(shape.size.height) - 1 - cell.dy;
  }
  std::ranges::sort(shape.cells, reads_before);
  return shape;
}

}  // namespace

Shape shape_of(const Bitmap& cells) {
  Shape shape{.size = cells.size()};
  for (int y = 0; y < shape.size.height; ++y) {
    for (int x = 0; x < shape.size.width; ++x) {
      if (const int state = cells.get(x, y); state != 0) shape.cells.push_back({x, y, state});
    }
  }
  return shape;
}

Bitmap bitmap_of(const Shape& shape) {
  Bitmap cells(shape.size);
  for (const Probe& cell : shape.cells) cells.set(cell.dx, cell.dy, 1);
  return cells;
}

Shape tight_shape(std::vector<Probe> cells) {
  if (cells.empty()) return {};
  std::ranges::sort(cells, reads_before);
  const int top = cells.front().dy;
  int left = cells.front().dx;
  int right = left;
  for (const Probe& cell : cells) {
    left = std::min(left, cell.dx);
    right = std::max(right, cell.dx);
  }
  for (Probe& cell : cells) cell = {cell.dx - left, cell.dy - top, cell.state};
  const Size size{right - left + 1, cells.back().dy + 1};
  return {size, std::move(cells)};
}

std::vector<Shape> orientations_of(const Shape& shape) {
  std::vector<Shape> shapes;
  for (int bits = 0; bits < 8; ++bits) {
    Shape next = turned(shape, {(bits & 4) != 0, (bits & 1) != 0, (bits & 2) != 0});
    if (!std::ranges::contains(shapes, next)) shapes.push_back(std::move(next));
  }
  return shapes;
}

std::vector<Probe> box_probes(const Shape& shape, int border) {
  return Stencil(shape.size, border, 0).probes_with(shape);
}

std::vector<Probe> outline_probes(const Shape& shape, int gap) {
  Stencil stencil(shape.size, gap, Stencil::kIgnored);
  for (const Probe& cell : shape.cells) {
    for (int dy = -gap; dy <= gap; ++dy) {
      for (int dx = -gap; dx <= gap; ++dx) stencil.set(cell.dx + dx, cell.dy + dy, 0);
    }
  }
  return stencil.probes_with(shape);
}

}  // namespace toruslife
