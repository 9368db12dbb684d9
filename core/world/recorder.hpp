// A world that can be put back in any state it has been in, by replaying its log of commands from
// the nearest checkpoint. Every log begins with a Start, so the log alone is enough.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/world/checkpoints.hpp"
#include "core/world/command_log.hpp"
#include "core/world/history_limits.hpp"
#include "core/world/world.hpp"

namespace toruslife {

/// A past state, in host memory.
struct HostState {
  Moment moment;
  Start start;
};

/// Whatever a call throws, other than EngineFault, the world stays at the moment present().
class Recorder {
 public:
  Recorder(Engine& engine, const Start& start, const HistoryLimits& limits,
           const Stopwatch& since_call = {});
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] Moment present() const { return present_; }
  [[nodiscard]] const CommandLog& log() const { return log_; }
  [[nodiscard]] const Checkpoints& checkpoints() const { return checkpoints_; }
  /// Rises whenever the world changes other than by stepping forward.
  [[nodiscard]] std::uint64_t jumps() const { return jumps_; }

  /// Why the present could not be brought back after this command, or else empty.
  [[nodiscard]] std::string undo_obstacle(const Command& command) const;

  /// Applies a command, which replaces the log's future.
  std::vector<std::string> apply(Command command, const Progress& progress);
  /// One batch, which stops at the end of the present segment. From that end, it extends the
  /// segment and replaces the log's future.
  std::uint64_t advance_batch(std::uint64_t most);
  /// If it is cancelled or fails, the world stays at the moment reached.
  void travel(Moment target, const Progress& progress);
  /// The same, but it then goes back to where it was, if that is quick.
  void travel_or_stay(Moment target, const Progress& progress);

  /// Runs `action`, and again with fewer checkpoints each time it runs out of memory.
  void with_room(const std::function<void()>& action);

  /// After an EngineFault: becomes `state`, or else the present world's Start, on another engine.
  /// The log stays, so the present can be reached again.
  void move_to(Engine& engine, const std::optional<HostState>& state);

 private:
  /// The latest moment, up to `target`, that needs no replay.
  [[nodiscard]] Moment base_for(Moment target) const;
  [[nodiscard]] double replay_seconds(Moment from, Moment to) const;
  [[nodiscard]] std::uint64_t memory_short_of(const Command& command) const;
  void restore(Moment base, const Progress& progress);
  void replay(SegmentId id, const Progress& progress);
  void forget_future();
  void arrive(Moment moment, Seconds work);
  void take_checkpoint();
  /// Forgets the log's oldest part if it has no room for these bytes.
  void trim_log(std::uint64_t coming_bytes);

  HistoryLimits limits_;
  CommandLog log_;
  World world_;
  Checkpoints checkpoints_{log_, limits_};
  Moment present_;
  double work_since_checkpoint_ = 0;
  std::uint64_t jumps_ = 0;
};

}  // namespace toruslife
