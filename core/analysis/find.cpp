#include "core/analysis/find.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>
#include <tuple>

#include "core/analysis/shape.hpp"
#include "core/error.hpp"
#include "core/formats/pattern.hpp"

namespace toruslife {
namespace {

/// The window that a sighting is of: with one pattern, the width implies the height.
auto window_of(const Sighting& sighting) {
  return std::tuple(sighting.box.y, sighting.box.x, sighting.box.width);
}

/// A window that belongs in the merged top is in the top of its nearest orientation, since all
/// that precedes it there precedes it here too.
std::vector<Sighting> merged_ranking(std::vector<Sighting> sightings, std::size_t top) {
  std::ranges::sort(sightings, [](const Sighting& a, const Sighting& b) {
    return std::pair(a.squared_distance, window_of(a)) <
           std::pair(b.squared_distance, window_of(b));
  });
  std::set<decltype(window_of({}))> listed;
  std::vector<Sighting> ranking;
  for (const Sighting& sighting : sightings) {
    if (ranking.size() == top) break;
    if (listed.insert(window_of(sighting)).second) ranking.push_back(sighting);
  }
  return ranking;
}

}  // namespace

void check_findable(Size pattern) {
  if (pattern.width < 1 || pattern.height < 1) throw InputError("the pattern to find is empty");
  if (pattern.width > kMaxFindCells / pattern.height) {
    throw InputError(fmt::format(
        "the pattern to find is too large: {}x{}, and the limit is {} cells, such as 256x256",
        pattern.width, pattern.height, kMaxFindCells));
  }
}

void check_findable(Size pattern, Size grid, const FindOptions& options) {
  check_findable(pattern);
  const bool fits_turned = options.all_orientations && fits_in(oriented(pattern, kTranspose), grid);
  if (!fits_in(pattern, grid) && !fits_turned) {
    throw InputError(fmt::format("the pattern to find ({}x{}) is larger than the grid ({}x{})",
                                 pattern.width, pattern.height, grid.width, grid.height));
  }
}

Bitmap cells_to_find(const Pattern& pattern) {
  check_findable(pattern.size());
  return pattern.to_bitmap();
}

FindResult find_pattern(Engine& engine, const Grid& grid, Topology topology, const Bitmap& pattern,
                        const FindOptions& options, const Progress& progress) {
  check_findable(pattern.size(), grid.size(), options);
  std::vector<Shape> shapes{shape_of(pattern)};
  if (options.all_orientations) shapes = orientations_of(shapes.front());
  std::erase_if(shapes, [&](const Shape& shape) { return !fits_in(shape.size, grid.size()); });

  FindResult result;
  const std::size_t top = std::min(options.top, kMaxMatches);
  for (const auto [index, shape] : std::views::enumerate(shapes)) {
    const SearchResult found =
        engine.search(grid, topology, shape.size, box_probes(shape, options.dead_border ? 1 : 0),
                      top, part_of(progress, index, shapes.size()));
    result.exact += found.exact;
    for (const Match& match : found.nearest) {
      result.nearest.push_back({rect_at(match.corner, shape.size), match.squared_distance});
    }
  }
  result.nearest = merged_ranking(std::move(result.nearest), top);
  return result;
}

}  // namespace toruslife
