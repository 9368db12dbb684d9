#include "core/world/brush.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <span>
#include <vector>

namespace toruslife {
namespace {

// Steps along a line for each bitmap. A diagonal's then takes 128 KiB, and one across a 65536² grid
// takes 64 pastes.
constexpr std::int64_t kStepsPerMark = 1024;

/// Columns `begin` up to `end`.
struct Span {
  std::int64_t begin = std::numeric_limits<std::int64_t>::max();
  std::int64_t end = std::numeric_limits<std::int64_t>::min();
};

/// For each row of a round brush, the cells missing at either end.
std::vector<int> brush_insets(int diameter) {
  std::vector<int> insets(diameter);
  for (int row = 0; row < diameter; ++row) {
    const int twice_dy = 2 * row + 1 - diameter;
    const auto twice_dx = static_cast<int>(std::sqrt(diameter * diameter - twice_dy * twice_dy));
    insets[row] = (diameter - twice_dx) / 2;
  }
  return insets;
}

/// The whole number nearest to `distance` * `step` / `steps`, with halves rounded away from 0.
std::int64_t share_of(std::int64_t distance, std::int64_t step, std::int64_t steps) {
  if (steps == 0) return 0;
  const std::int64_t size = (std::abs(distance) * step + steps / 2) / steps;
  return distance < 0 ? -size : size;
}

void set_bits(std::span<std::uint64_t> row, std::int64_t begin, std::int64_t end) {
  while (begin < end) {
    const std::int64_t count = std::min(end - begin, 64 - begin % 64);
    row[begin / 64] |= ~std::uint64_t{0} >> (64 - count) << begin % 64;
    begin += count;
  }
}

/// Sets a span of a row, wrapped around the bitmap.
void draw_span(Bitmap& cells, std::int64_t y, Span span, int state) {
  const auto [width, height] = cells.size();
  const std::int64_t begin = wrap(span.begin, width);
  const std::int64_t end = begin + std::min(span.end - span.begin, width);
  for (int plane = 0; plane < cells.planes(); ++plane) {
    if ((state >> plane & 1) == 0) continue;
    const std::span<std::uint64_t> row = cells.row(plane, wrap(y, height));
    set_bits(row, begin, std::min(end, width));
    set_bits(row, 0, end - width);
  }
}

struct Tracer {
  std::vector<int> insets;
  int state;
  Size grid;
  Topology topology;
  const std::function<void(Point, const Bitmap&)>& mark;

  void line(Point from, Point to) const {
    const std::int64_t steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const std::int64_t offset = (std::ssize(insets) - 1) / 2;
    std::vector<Point> corners;
    for (std::int64_t step = 0; step <= steps; ++step) {
      corners.push_back({from.x + share_of(to.x - from.x, step, steps) - offset,
                         from.y + share_of(to.y - from.y, step, steps) - offset});
      if (step == steps || std::ssize(corners) == kStepsPerMark) {
        sweep(corners);
        corners.clear();
      }
    }
  }

  /// A round brush moving along a line covers one unbroken span of each row.
  void sweep(std::span<const Point> corners) const {
    const std::int64_t diameter = std::ssize(insets);
    const Point first = corners.front();
    const Point last = corners.back();
    const Rect box{std::min(first.x, last.x), std::min(first.y, last.y),
                   std::abs(last.x - first.x) + diameter, std::abs(last.y - first.y) + diameter};
    const Rect area = region_on(box, grid, topology);
    if (area.width == 0 || area.height == 0) return;

    std::vector<Span> rows(box.height);
    for (const Point corner : corners) {
      for (std::int64_t row = 0; row < diameter; ++row) {
        Span& span = rows[corner.y - box.y + row];
        span.begin = std::min(span.begin, corner.x - area.x + insets[row]);
        span.end = std::max(span.end, corner.x - area.x + diameter - insets[row]);
      }
    }
    Bitmap cells(area.size(), planes_for(state + 1));
    for (std::int64_t row = 0; row < box.height; ++row) {
      const std::int64_t y = box.y + row - area.y;
      Span span = rows[row];
      if (topology == Topology::Plane) {
        span = {std::max<std::int64_t>(span.begin, 0), std::min(span.end, area.width)};
        if (y < 0 || y >= area.height || span.begin >= span.end) continue;
      }
      draw_span(cells, y, span, state);
    }
    mark(area.origin(), cells);
  }
};

}  // namespace

void trace_stroke(const Stroke& stroke, int state, Size grid, Topology topology,
                  const std::function<void(Point at, const Bitmap& cells)>& mark) {
  const Tracer tracer{brush_insets(std::clamp(stroke.brush, 1, kMaxBrush)), state, grid, topology,
                      mark};
  const std::vector<Point>& points = stroke.points;
  if (points.size() == 1) tracer.line(points[0], points[0]);
  for (std::size_t next = 1; next < points.size(); ++next) {
    tracer.line(points[next - 1], points[next]);
  }
}

}  // namespace toruslife
