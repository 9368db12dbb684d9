#include "kernels/cpu/tiling.hpp"

#include <algorithm>
#include <array>

namespace toruslife {
namespace {

// Below this, the halo costs more than another thread gains.
constexpr std::int64_t kShortestSide = 256;
// With this many tiles for each thread, an uneven share matters little.
constexpr std::int64_t kPlentyForAThread = 4;

Size choose_tile(Size grid, Size largest, int threads) {
  std::int64_t across = ceil_div(grid.width, largest.width);
  std::int64_t down = ceil_div(grid.height, largest.height);
  while (across * down % threads != 0 && across * down < kPlentyForAThread * threads) {
    const bool narrower = grid.width / across > 2 * grid.height / down;
    std::int64_t& count = narrower ? across : down;
    if ((narrower ? grid.width : grid.height) / (count + 1) < kShortestSide) break;
    ++count;
  }
  return {ceil_div(grid.width, across * kWordCells) * kWordCells, ceil_div(grid.height, down)};
}

struct Span {
  std::int64_t begin = 0;
  std::int64_t end = 0;
};

/// What `span` covers of 0 to `length`: the second part lies across the seam, and may be empty.
std::array<Span, 2> fold(Span span, std::int64_t length, Topology topology) {
  const Span inside{std::max<std::int64_t>(span.begin, 0), std::min(span.end, length)};
  if (topology == Topology::Plane || span.end - span.begin >= length) {
    return {topology == Topology::Plane ? inside : Span{0, length}, Span{}};
  }
  return {inside, span.begin < 0 ? Span{span.begin + length, length} : Span{0, span.end - length}};
}

Rect around(Rect a, Rect b) {
  const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
  return rect_at(corner, {std::max(a.x + a.width, b.x + b.width) - corner.x,
                          std::max(a.y + a.height, b.y + b.height) - corner.y});
}

Span words_of(Rect box) {
  return {box.x / kWordCells, ceil_div(box.x + box.width, kWordCells)};
}

/// Whether any cell is occupied in a span of a row's words.
bool any_occupied(const HostView& grid, std::int64_t y, Span words) {
  const std::int64_t whole_end = std::min(words.end, grid.width / kWordCells);
  std::uint64_t cells = 0;
  for (int plane = 0; plane < grid.planes; ++plane) {
    const std::uint64_t* row = row_words(grid, plane, y);
    for (std::int64_t word = words.begin; word < whole_end; ++word) cells |= row[word];
    if (std::max(whole_end, words.begin) < words.end) {
      cells |= row[whole_end] << (kWordCells - grid.width % kWordCells);
    }
  }
  return cells != 0;
}

}  // namespace

Tiling::Tiling(Size grid, Topology topology, Size largest, int threads)
    : grid_(grid),
      topology_(topology),
      tile_(choose_tile(grid, largest, threads)),
      across_(ceil_div(grid.width, tile_.width)) {}

Boxes Tiling::whole_tiles() const {
  Boxes tiles;
  cut(whole(grid_), tiles);
  return tiles;
}

Boxes Tiling::grow(const Boxes& boxes, std::int64_t distance) const {
  Boxes parts;
  for (const auto& [tile, rect] : boxes) {
    const Span columns{rect.x - distance, rect.x + rect.width + distance};
    const Span rows{rect.y - distance, rect.y + rect.height + distance};
    for (const Span y : fold(rows, grid_.height, topology_)) {
      for (const Span x : fold(columns, grid_.width, topology_)) {
        if (x.begin >= x.end || y.begin >= y.end) continue;
        const std::int64_t left = x.begin / kWordCells * kWordCells;
        const std::int64_t right = std::min(ceil_div(x.end, kWordCells) * kWordCells, grid_.width);
        cut({left, y.begin, right - left, y.end - y.begin}, parts);
      }
    }
  }
  std::ranges::sort(parts, {}, &Box::tile);
  Boxes merged;
  for (const Box& part : parts) {
    if (!merged.empty() && merged.back().tile == part.tile) {
      merged.back().rect = around(merged.back().rect, part.rect);
    } else {
      merged.push_back(part);
    }
  }
  return merged;
}

void Tiling::cut(Rect rect, Boxes& parts) const {
  for (std::int64_t y = rect.y; y < rect.y + rect.height;) {
    const std::int64_t row = y / tile_.height;
    const std::int64_t bottom = std::min((row + 1) * tile_.height, rect.y + rect.height);
    for (std::int64_t x = rect.x; x < rect.x + rect.width;) {
      const std::int64_t column = x / tile_.width;
      const std::int64_t right = std::min((column + 1) * tile_.width, rect.x + rect.width);
      parts.push_back({row * across_ + column, {x, y, right - x, bottom - y}});
      x = right;
    }
    y = bottom;
  }
}

Rect occupied_part(const HostView& grid, Rect box) {
  const Span all = words_of(box);
  Span rows{box.y, box.y + box.height};
  while (rows.begin < rows.end && !any_occupied(grid, rows.begin, all)) ++rows.begin;
  if (rows.begin == rows.end) return {};
  while (!any_occupied(grid, rows.end - 1, all)) --rows.end;

  // Each row is read only outside the words already known to be occupied.
  Span found{all.end, all.begin};
  for (std::int64_t y = rows.begin; y < rows.end; ++y) {
    if (any_occupied(grid, y, {all.begin, found.begin})) {
      found.begin = all.begin;
      while (!any_occupied(grid, y, {found.begin, found.begin + 1})) ++found.begin;
    }
    if (any_occupied(grid, y, {found.end, all.end})) {
      found.end = all.end;
      while (!any_occupied(grid, y, {found.end - 1, found.end})) --found.end;
    }
    if (found.begin == all.begin && found.end == all.end) break;
  }
  const std::int64_t left = found.begin * kWordCells;
  return {left, rows.begin, std::min(found.end * kWordCells, grid.width) - left,
          rows.end - rows.begin};
}

void clear_box(const HostView& grid, Rect box) {
  const Span words = words_of(box);
  for (int plane = 0; plane < grid.planes; ++plane) {
    for (std::int64_t y = box.y; y < box.y + box.height; ++y) {
      std::uint64_t* row = row_words(grid, plane, y);
      std::fill(row + words.begin, row + words.end, 0);
    }
  }
}

}  // namespace toruslife
