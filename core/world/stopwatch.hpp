#pragma once

#include <chrono>
#include <limits>

namespace toruslife {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

inline constexpr Seconds kEndless{std::numeric_limits<double>::infinity()};

class Stopwatch {
 public:
  [[nodiscard]] Seconds elapsed() const { return Clock::now() - start_; }
  void restart() { start_ = Clock::now(); }

 private:
  Clock::time_point start_ = Clock::now();
};

}  // namespace toruslife
