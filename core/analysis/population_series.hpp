#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace toruslife {

struct PopulationPoint {
  std::uint64_t generation = 0;
  std::uint64_t population = 0;
  bool operator==(const PopulationPoint&) const = default;
};

inline constexpr std::string_view kPopulationCsvHeader = "generation,population\n";

/// One line of the CSV, with its line end.
std::string csv_row(PopulationPoint point);

/// The population over a run of any length, in bounded memory. When it fills up, it keeps the two
/// ends and each stretch's lowest and highest point: no peak is lost, and no point is made up.
class PopulationSeries {
 public:
  static constexpr std::size_t kCapacity = 8192;

  /// Forgets the points from this generation on: the world has gone back in time, or was edited.
  void record(PopulationPoint point);
  void clear() { points_.clear(); }

  /// By generation.
  [[nodiscard]] std::span<const PopulationPoint> points() const { return points_; }
  /// The point closest to a generation. There must be one.
  [[nodiscard]] PopulationPoint nearest(std::uint64_t generation) const;
  [[nodiscard]] std::string csv() const;

 private:
  std::vector<PopulationPoint> points_;
};

/// The two ends of `points`, and the lowest and highest of each of up to `stretches` + 1 stretches.
std::vector<PopulationPoint> thinned(std::span<const PopulationPoint> points,
                                     std::uint64_t stretches);

}  // namespace toruslife
