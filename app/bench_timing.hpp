// How every benchmark is timed.
#pragma once

#include <cstdint>
#include <optional>

#include "core/world/world.hpp"

namespace toruslife {

struct BenchPlan {
  Start start;
  std::uint64_t generations = 1024;
  std::optional<std::uint64_t> batch;  // Generations in one call to the stepper; else all.
  /// If set, there are fewer generations where a repeat would take longer than this.
  std::optional<Seconds> longest;
};

struct Timing {
  Size size;
  std::uint64_t generations = 0;
  Seconds seconds{};  // The median repeat's.

  [[nodiscard]] double generations_per_second() const {
    return static_cast<double>(generations) / seconds.count();
  }
  [[nodiscard]] double cell_updates_per_second() const {
    return static_cast<double>(size.width * size.height) * generations_per_second();
  }
};

/// Warms up, then times five repeats, each from the start; a soup has a new seed each time, and
/// the given one last. `world` was made from the plan's start, and is left at the last one's end.
Timing time_steps(World& world, const BenchPlan& plan, const Progress& progress);

}  // namespace toruslife
