#pragma once

#include <cstdint>

#include "core/world/stopwatch.hpp"

namespace toruslife {

/// Keeps a run to its speed by the clock, and measures the speed reached.
class Pacer {
 public:
  explicit Pacer(double speed) { set_speed(speed); }

  void set_speed(double generations_per_second);
  /// A run begins: its first generation is due at once.
  void start();

  /// The generations that are due now.
  [[nodiscard]] std::uint64_t due() const;
  /// How long to rest before the next batch.
  [[nodiscard]] Seconds rest() const;
  void record(std::uint64_t generations);

  [[nodiscard]] double measured_speed() const { return measured_; }

 private:
  [[nodiscard]] double owed_now() const;

  double speed_ = 1;
  double owed_ = 0;  // At the start of since_batch_.
  Stopwatch since_batch_;

  bool measuring_ = false;
  Stopwatch window_;
  double window_generations_ = 0;
  double measured_ = 0;
};

}  // namespace toruslife
