#include "core/analysis/population_series.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace toruslife {

std::string csv_row(PopulationPoint point) {
  return fmt::format("{},{}\n", point.generation, point.population);
}

std::vector<PopulationPoint> thinned(std::span<const PopulationPoint> points,
                                     std::uint64_t stretches) {
  if (points.empty()) return {};
  // Stretches are aligned powers of two, so thinning again only ever merges whole ones.
  const auto shift =
      std::bit_width((points.back().generation - points.front().generation) / stretches);
  std::vector<PopulationPoint> kept{points.front()};
  const auto keep = [&](const PopulationPoint& point) {
    if (point != kept.back()) kept.push_back(point);
  };
  for (auto first = points.begin(); first != points.end();) {
    const auto last = std::find_if(first, points.end(), [&](const PopulationPoint& point) {
      return point.generation >> shift != first->generation >> shift;
    });
    const auto [low, high] = std::minmax_element(
        first, last, [](const auto& a, const auto& b) { return a.population < b.population; });
    keep(*std::min(low, high));
    keep(*std::max(low, high));
    first = last;
  }
  keep(points.back());
  return kept;
}

void PopulationSeries::record(PopulationPoint point) {
  points_.erase(
      std::ranges::lower_bound(points_, point.generation, {}, &PopulationPoint::generation),
      points_.end());
  if (points_.size() == kCapacity) points_ = thinned(points_, kCapacity / 4);
  points_.push_back(point);
}

PopulationPoint PopulationSeries::nearest(std::uint64_t generation) const {
  const auto after =
      std::ranges::lower_bound(points_, generation, {}, &PopulationPoint::generation);
  if (after == points_.begin()) return *after;
  const PopulationPoint before = *(after - 1);
  if (after == points_.end()) return before;
  return generation - before.generation <= after->generation - generation ? before : *after;
}

std::string PopulationSeries::csv() const {
  std::string text(kPopulationCsvHeader);
  for (const PopulationPoint& point : points_) text += csv_row(point);
  return text;
}

}  // namespace toruslife
