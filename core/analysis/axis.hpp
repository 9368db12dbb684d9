#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace toruslife {

/// One axis of a plot of whole numbers.
struct Axis {
  struct Tick {
    std::uint64_t value = 0;
    std::string label;  // Short, such as "2.5k", yet never the same as its neighbour's.
  };

  std::uint64_t low = 0;
  std::uint64_t high = 1;  // Above `low`.
  bool logarithmic = false;
  std::vector<Tick> ticks;

  /// 0 at the low end and 1 at the high end. A logarithmic axis puts 0 at its low end.
  [[nodiscard]] double share_of(std::uint64_t value) const;
};

/// From `least` to `most`, with round ticks that make up to `parts` parts.
Axis tight_axis(std::uint64_t least, std::uint64_t most, int parts);
/// The same, widened to end on ticks.
Axis round_axis(std::uint64_t least, std::uint64_t most, int parts);
/// From one power of ten to another.
Axis log_axis(std::uint64_t least, std::uint64_t most, int parts);

}  // namespace toruslife
