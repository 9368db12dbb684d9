#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "core/world/command_log.hpp"
#include "core/world/history_limits.hpp"
#include "core/world/world.hpp"

namespace toruslife {

struct Checkpoint {
  Moment moment;
  WorldInfo info;
  Grid cells;
};

/// Copies of past states in the engine's memory. They only shorten replays, so any may be dropped.
/// Those that stay are spaced in proportion to their distance from the present.
class Checkpoints {
 public:
  Checkpoints(const CommandLog& log, const HistoryLimits& limits) : log_(log), limits_(limits) {}

  /// Sets the budget from the memory that this world's engine has.
  void budget_for(const World& world);
  [[nodiscard]] std::uint64_t budget() const { return budget_; }
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  /// The seconds of work that are worth a checkpoint.
  [[nodiscard]] double spacing() const;

  /// What taking the last one cost.
  [[nodiscard]] double copy_seconds() const { return copy_seconds_; }

  /// Null if there is none.
  [[nodiscard]] const Checkpoint* at_or_before(Moment moment) const;
  [[nodiscard]] const Checkpoint* at_or_after(Moment moment) const;

  /// Keeps a copy of the world, which is at `present`, if there is memory for one.
  void take(const World& world, Moment present);
  /// Frees about half of them. False if there were none.
  bool make_room(Moment present);
  /// Call it when the log has forgotten something.
  void drop_forgotten();
  void clear();

 private:
  using Map = std::map<Moment, Checkpoint>;

  /// An unused grid if there is one, else the grid of the checkpoint that is missed least.
  Grid give_up_one(Moment present);
  [[nodiscard]] Map::iterator least_useful(Moment present);
  [[nodiscard]] std::size_t count() const { return kept_.size() + unused_.size(); }

  const CommandLog& log_;
  const HistoryLimits& limits_;
  Map kept_;
  std::vector<Grid> unused_;  // Allocating a large grid takes ten times as long as copying it.
  std::uint64_t bytes_ = 0;
  std::uint64_t budget_ = 0;
  double copy_seconds_ = 0;
};

}  // namespace toruslife
