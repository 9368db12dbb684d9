#pragma once

#include <algorithm>

#include "core/world/stopwatch.hpp"

namespace toruslife {

/// Holds a repeated measure to about 0.5% of the time, whatever the grid and the engine.
class Ration {
 public:
  /// Calls `measure` unless the last call is too recent for what it cost.
  template <class Measure>
  void spend(const Measure& measure) {
    if (since_last_.elapsed() < 200 * cost_) return;
    since_last_.restart();
    measure();
    // The estimate rises gradually, or one call that was kept waiting would leave a long gap.
    cost_ = std::min(since_last_.elapsed(), 3 * cost_ + Seconds(10e-6));
  }

 private:
  Stopwatch since_last_;
  Seconds cost_{};
};

}  // namespace toruslife
