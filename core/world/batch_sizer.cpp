#include "core/world/batch_sizer.hpp"

#include <algorithm>

namespace toruslife {
namespace {

// Until a batch has been timed, assume the slowest rule on a CPU.
constexpr double kSlowestCellsPerSecond = 1e9;
// A short batch's time says little about a far longer one, in which the pattern may grow.
constexpr double kMostGrowth = 32;
constexpr double kMostGenerations = 1 << 24;
// Single generations are several times dearer than a stride's, so a batch may overrun to get nearer
// to a whole stride, as long as Pause still feels immediate.
constexpr Seconds kLongestStride{0.04};

}  // namespace

std::uint64_t BatchSizer::next(Seconds duration, std::uint64_t stride, Size grid) const {
  const bool timed = last_count_ > 0;
  const Seconds each = timed ? last_taken_ / last_count_
                             : Seconds(grid.width * grid.height / kSlowestCellsPerSecond);
  const double most =
      std::min(timed ? kMostGrowth * last_count_ : kMostGenerations, kMostGenerations);
  const auto count = static_cast<std::uint64_t>(each * most < duration ? most : duration / each);
  if (count >= stride) return count - count % stride;
  if (duration > kLongestStride || each * stride <= kLongestStride) return stride;
  return std::max<std::uint64_t>(kLongestStride / each, 1);
}

}  // namespace toruslife
