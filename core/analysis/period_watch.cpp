#include "core/analysis/period_watch.hpp"

#include <algorithm>
#include <bit>

namespace toruslife {
namespace {

constexpr std::uint64_t kShortestGiantStep = 16;
constexpr std::uint64_t kMostLandmarksPerDoubling = 1 << 16;
constexpr std::size_t kMostRecent = 4096;

/// A power of two, as are the steppers' strides and a glider's lap of the usual grids.
std::uint64_t giant_step(std::uint64_t age) {
  const std::uint64_t root = std::uint64_t{1} << (std::bit_width(age) / 2);
  return std::max({kShortestGiantStep, root / 2, std::bit_floor(age) / kMostLandmarksPerDoubling});
}

/// Where the latest baby steps began: at 0, 256, 1024, 4096 and so on. Each of them costs about
/// eight generations on a large grid, so they are kept rare.
std::uint64_t latest_babies(std::uint64_t age) {
  return age < 256 ? 0 : std::uint64_t{1} << ((std::bit_width(age) - 1) / 2 * 2);
}

}  // namespace

std::optional<std::uint64_t> PeriodWatch::observe(std::uint64_t generation, std::uint64_t hash) {
  const std::uint64_t age = generation - first_;
  std::optional<std::uint64_t> distance;
  for (const AgeByHash* seen : {&landmarks_, &recent_}) {
    const auto twin = seen->find(hash);
    if (twin != seen->end() && twin->second < age) distance = age - twin->second;
  }

  if (recent_.size() == kMostRecent) recent_.clear();
  (age % giant_step(age) == 0 ? landmarks_ : recent_)[hash] = age;
  next_age_ = stop_after(age);
  return distance;
}

std::uint64_t PeriodWatch::stop_after(std::uint64_t age) const {
  const std::uint64_t step = giant_step(age);
  if (age - latest_babies(age) < step) return age + 1;

  const std::uint64_t landmark = age - age % step + step;
  if (age >= last_age_) return landmark;
  const std::uint64_t final_babies = last_age_ - std::min(giant_step(last_age_), last_age_);
  return std::min(landmark, std::max(final_babies, age + 1));
}

}  // namespace toruslife
