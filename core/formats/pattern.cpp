#include "core/formats/pattern.hpp"

namespace toruslife {

std::optional<Rect> Pattern::occupied() const {
  const std::optional<Rect> live = cells.bounds();
  if (!live) return std::nullopt;
  return rect_at({live->x - box.x, live->y - box.y}, live->size());
}

Pattern pattern_of(const Bitmap& cells) {
  Pattern pattern{.cells = TileSet(cells.planes()), .box = whole(cells.size())};
  pattern.cells.add({}, cells);
  return pattern;
}

}  // namespace toruslife
