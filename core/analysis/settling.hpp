// Whether a world has died, frozen or become periodic, and with what period.
#pragma once

#include <cstdint>
#include <optional>

#include "core/analysis/period_watch.hpp"
#include "core/progress.hpp"

namespace toruslife {

class World;

struct Settling {
  enum class Kind { Died, Frozen, Periodic };
  Kind kind = Kind::Periodic;
  /// The fewest generations after which the world repeats for ever. Under a B0 rule that flashes
  /// it is even, as the odd generations are shown inverted; but a dead world's is always 1.
  std::uint64_t period = 1;
  std::uint64_t settled_by = 0;  // A generation within the cycle, though seldom the first.
};

/// The world's period if that divides `multiple`, from comparing its cells with a stepped copy's.
std::optional<std::uint64_t> confirm_period(const World& world, std::uint64_t multiple,
                                            const Progress& progress = ignore_progress);

/// Follows one unbroken run, from the world as it is now.
class SettlingWatch {
 public:
  /// `last` is where the run will stop, if it will. Throws OutOfMemory if there would be no room to
  /// confirm a period, so that no long run is in vain.
  explicit SettlingWatch(const World& world, std::uint64_t last = kNever);

  /// The run must not pass this generation without a look.
  [[nodiscard]] std::uint64_t next_stop() const { return watch_.next_stop(); }

  /// Reads the grid once; when that shows a repeat, also steps a copy for one period.
  std::optional<Settling> look(const World& world, const Progress& progress = ignore_progress);

 private:
  PeriodWatch watch_;
};

}  // namespace toruslife
