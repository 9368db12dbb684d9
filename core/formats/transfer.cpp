#include "core/formats/transfer.hpp"

#include <algorithm>

namespace toruslife {
namespace {

/// A block is at most 4 MiB a plane: enough to hide a call to the GPU, and quick to cancel.
constexpr std::int64_t kBlockWidth = 65536;
constexpr std::int64_t kBlockHeight = 512;

Rect overlap(Rect a, Rect b) {
  const Point corner{std::max(a.x, b.x), std::max(a.y, b.y)};
  return rect_at(corner, {std::min(a.x + a.width, b.x + b.width) - corner.x,
                          std::min(a.y + a.height, b.y + b.height) - corner.y});
}

/// Rectangles, no larger than blocks, that together hold all the live cells.
std::vector<Rect> blocks_of(const TileSet& cells) {
  const std::optional<Rect> live = cells.bounds();
  if (!live) return {};
  const Point first = TileSet::key_at(live->origin()).corner();
  std::map<TileSet::Key, Rect> by_block;
  for (const auto& [key, tile] : cells.tiles()) {
    const Rect part = overlap(rect_at(key.corner(), tile.size()), *live);
    const TileSet::Key block{(part.y - first.y) / kBlockHeight, (part.x - first.x) / kBlockWidth};
    Rect& rect = by_block.try_emplace(block, part).first->second;
    rect = enclosing(rect, part);
  }
  std::vector<Rect> blocks;
  blocks.reserve(by_block.size());
  for (const auto& [block, rect] : by_block) blocks.push_back(rect);
  return blocks;
}

/// Which squares of a region are empty, from one pass over the engine's own memory. That spares a
/// sparse world the trip through the host.
class Survey {
 public:
  static constexpr std::int64_t kSquare = kBlockHeight;

  Survey(Engine& engine, const Grid& grid, Rect region) {
    if (std::min(region.width, region.height) < 8 * kSquare) return;
    // The samples are aligned with the grid, so a square lies within two of them each way.
    view_ = {.x = wrap(region.x, grid.size().width) / kSquare,
             .y = wrap(region.y, grid.size().height) / kSquare,
             .width = static_cast<int>(ceil_div(region.width, kSquare) + 1),
             .height = static_cast<int>(ceil_div(region.height, kSquare) + 1),
             .pitch = kSquare * Viewport::kOneCell};
    samples_.resize(static_cast<std::size_t>(view_.width) * view_.height);
    engine.sample(grid, Topology::Torus, view_, nullptr, 0)->copy_to_host(samples_);
  }

  /// For the square with this corner, measured from the region's.
  [[nodiscard]] bool is_empty(Point corner) const {
    if (samples_.empty()) return false;
    const Sample* above = &samples_[corner.y / kSquare * view_.width + corner.x / kSquare];
    const Sample* below = above + view_.width;
    return (above[0].density | above[1].density | below[0].density | below[1].density) == 0;
  }

 private:
  Viewport view_;
  std::vector<Sample> samples_;
};

}  // namespace

void place_pattern(Engine& engine, Grid& grid, Point at, const Pattern& pattern, int states,
                   const Progress& progress) {
  const std::vector<Rect> blocks = blocks_of(pattern.cells);
  for (std::size_t done = 0; const Rect& block : blocks) {
    progress(static_cast<double>(done++) / static_cast<double>(blocks.size()));
    const Point corner{at.x + (block.x - pattern.box.x), at.y + (block.y - pattern.box.y)};
    engine.paste(grid, corner, engine.upload(pattern.cells.read(block)), whole(block.size()),
                 Blend::Or, states);
  }
}

Grid upload_pattern(Engine& engine, const Pattern& pattern, const Progress& progress) {
  const Size size{std::max<std::int64_t>(pattern.box.width, 1),
                  std::max<std::int64_t>(pattern.box.height, 1)};
  Grid grid = engine.make_grid(size, pattern.cells.planes());
  place_pattern(engine, grid, {}, pattern, kMaxStates, progress);
  return grid;
}

Pattern capture_region(Engine& engine, const Grid& grid, Rect region, const Progress& progress) {
  Pattern pattern{.cells = TileSet(grid.planes()), .box = whole(region.size())};
  const Survey survey(engine, grid, region);
  for (std::int64_t y = 0; y < region.height; y += kBlockHeight) {
    progress(static_cast<double>(y) / static_cast<double>(region.height));
    for (std::int64_t x = 0; x < region.width;) {
      const std::int64_t left = x;
      const std::int64_t limit = std::min(region.width, left + kBlockWidth);
      while (x < limit && !survey.is_empty({x, y})) x += Survey::kSquare;
      if (x == left) {
        x += Survey::kSquare;
        continue;
      }
      const Rect block{region.x + left, region.y + y, std::min(x, limit) - left,
                       std::min(kBlockHeight, region.height - y)};
      pattern.cells.add({left, y}, engine.download(grid, block));
    }
  }
  return pattern;
}

Pattern capture_grid(Engine& engine, const Grid& grid, const Progress& progress) {
  const std::optional<Rect> live = engine.bounds(grid);
  if (!live) return {.position = Point{}, .cells = TileSet(grid.planes())};
  Pattern pattern = capture_region(engine, grid, *live, progress);
  pattern.position = to_golly(live->origin(), grid.size());
  return pattern;
}

}  // namespace toruslife
