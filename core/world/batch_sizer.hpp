#pragma once

#include <cstdint>

#include "core/geometry.hpp"
#include "core/world/stopwatch.hpp"

namespace toruslife {

/// Chooses how many generations fill a stretch of time, from how long the last batch took.
class BatchSizer {
 public:
  /// A multiple of `stride`, unless a single stride would take too long.
  [[nodiscard]] std::uint64_t next(Seconds duration, std::uint64_t stride, Size grid) const;

  void record(std::uint64_t count, Seconds taken) {
    last_count_ = count;
    last_taken_ = taken;
  }

 private:
  std::uint64_t last_count_ = 0;
  Seconds last_taken_{};
};

}  // namespace toruslife
