#include "core/world/recorder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/formats/transfer.hpp"

namespace toruslife {
namespace {

// The longest replay, in seconds, that may pass without progress or a way to cancel.
constexpr double kQuickReplay = 0.25;
constexpr double kInstant = 0.005;

/// The memory of one grid after the command, if that has a new shape; else 0.
std::uint64_t new_grid_bytes(const Command& command, const World& world) {
  Size size = world.size();
  int states = world.rule().states;
  if (const auto* start = std::get_if<Start>(&command)) {
    size = start->size;
    states = start->rule.states;
  } else if (const auto* change = std::get_if<Configure>(&command)) {
    size = change->size.value_or(size);
    if (change->rule) states = change->rule->states;
  } else if (const auto* turn = std::get_if<Transform>(&command); turn && !turn->region) {
    size = oriented(size, turn->orientation);
  }
  const bool valid =
      std::min(size.width, size.height) > 0 && std::max(size.width, size.height) <= kMaxSide;
  const bool same = size == world.size() && planes_for(states) == world.grid().planes();
  return valid && !same ? Grid::bytes_for(size, planes_for(states)) : 0;
}

}  // namespace

Recorder::Recorder(Engine& engine, const Start& start, const HistoryLimits& limits,
                   const Stopwatch& since_call)
    : limits_(limits), world_(engine, start) {
  const Seconds taken = since_call.elapsed();
  checkpoints_.budget_for(world_);
  arrive(log_.append(start, world_.generation(), taken.count()), taken);
}

std::uint64_t Recorder::memory_short_of(const Command& command) const {
  const std::uint64_t needed = 2 * new_grid_bytes(command, world_);
  if (needed == 0) return 0;
  // The world frees its spare grid first.
  return needed - std::min(needed, world_.engine().free_memory() + world_.grid().bytes());
}

std::string Recorder::undo_obstacle(const Command& command) const {
  if (command_bytes(command) > limits_.log_bytes && log_.begin() != present_) {
    return "it is larger than the history's whole budget, so the history would be forgotten";
  }
  const std::uint64_t shortfall = memory_short_of(command);
  if (shortfall > checkpoints_.bytes()) return {};  // It will be refused.
  Moment base = log_.origin_of(present_);
  const Checkpoint* checkpoint = checkpoints_.at_or_before(present_);
  if (checkpoint != nullptr && shortfall <= checkpoints_.bytes() / 2) {
    base = std::max(base, checkpoint->moment);
  }
  const double seconds = replay_seconds(base, present_);
  if (seconds <= limits_.longest_undo) return {};
  return fmt::format(
      "there is no memory for a copy of the grid, so Undo would have to replay {:.0f} "
      "seconds of work",
      seconds);
}

std::vector<std::string> Recorder::apply(Command command, const Progress& progress) {
  if (const auto* restart = std::get_if<Restart>(&command)) {
    command = start_of(*restart, world_.info());
  }
  std::vector<std::string> notices;
  Seconds taken{};
  const auto attempt = [&] {
    const Stopwatch stopwatch;
    notices = world_.apply(command, progress);
    taken = stopwatch.elapsed();
  };
  // The state before the command must be within the budget along with it, to be undone.
  if (present_ == log_.end()) trim_log(command_bytes(command));
  // Giving up the checkpoints is no use to a grid that would not fit anyway.
  if (memory_short_of(command) > checkpoints_.bytes()) {
    attempt();
  } else {
    with_room(attempt);
  }
  forget_future();
  ++jumps_;
  if (std::holds_alternative<Start>(command)) work_since_checkpoint_ = 0;
  arrive(log_.append(std::move(command), world_.generation(), taken.count()), taken);
  trim_log(0);
  return notices;
}

std::uint64_t Recorder::advance_batch(std::uint64_t most) {
  const std::uint64_t recorded = log_[present_.segment].last - present_.generation;
  if (recorded > 0) most = std::min(most, recorded);
  const Stopwatch stopwatch;
  std::uint64_t count = 0;
  with_room([&] { count = world_.advance_batch(most); });
  const Seconds taken = stopwatch.elapsed();
  if (recorded == 0) {
    forget_future();
    log_.extend(world_.generation(), taken.count());
  }
  arrive({present_.segment, world_.generation()}, taken);
  return count;
}

Moment Recorder::base_for(Moment target) const {
  Moment base = log_.origin_of(target);
  if (const Checkpoint* checkpoint = checkpoints_.at_or_before(target)) {
    base = std::max(base, checkpoint->moment);
  }
  return present_ <= target ? std::max(base, present_) : base;
}

double Recorder::replay_seconds(Moment from, Moment to) const {
  return log_.clock_at(to) - log_.clock_at(from);
}

void Recorder::travel(Moment target, const Progress& progress) {
  const Moment base = base_for(target);
  const double total = std::max(replay_seconds(base, target), 1e-9);
  if (base != present_) restore(base, progress);
  const Moment from = present_;
  const auto report = [&] { progress(std::min(replay_seconds(from, present_) / total, 1.0)); };
  while (present_ != target) {
    report();
    const Moment stop = std::min(target, log_.end_of(present_.segment));
    if (present_ == stop) {
      replay(log_.after(present_.segment), [&report](double) { report(); });
    } else {
      with_room([&] { world_.wait_until_ready(report); });
      advance_batch(stop.generation - present_.generation);
    }
    // One step back is often followed by more. A checkpoint half way makes each of those shorter.
    const double left = replay_seconds(present_, target);
    if (left > 0 &&
        work_since_checkpoint_ > std::max({left, 2 * checkpoints_.copy_seconds(), kInstant})) {
      take_checkpoint();
    }
  }
}

void Recorder::travel_or_stay(Moment target, const Progress& progress) {
  const Moment home = present_;
  if (replay_seconds(base_for(target), target) > kQuickReplay) take_checkpoint();
  try {
    travel(target, progress);
  } catch (const EngineFault&) {
    throw;
  } catch (const Error&) {
    if (replay_seconds(base_for(home), home) <= kQuickReplay) travel(home, ignore_progress);
    throw;
  }
}

void Recorder::restore(Moment base, const Progress& progress) {
  const Checkpoint* checkpoint = checkpoints_.at_or_before(base);
  if (checkpoint == nullptr || checkpoint->moment != base) return replay(base.segment, progress);
  try {
    world_.restore(checkpoint->info, checkpoint->cells);
  } catch (const OutOfMemory&) {
    // Making room may drop this very checkpoint. The caller replays from whichever base is left.
    if (!checkpoints_.make_room(base)) throw;
    checkpoint = checkpoints_.at_or_before(base);
    const Moment origin = log_.origin_of(base);
    return restore(checkpoint != nullptr ? std::max(origin, checkpoint->moment) : origin, progress);
  }
  ++jumps_;
  arrive(base, {});
}

void Recorder::replay(SegmentId id, const Progress& progress) {
  const Stopwatch stopwatch;
  with_room([&] { world_.apply(log_[id].command, progress); });
  ++jumps_;
  if (std::holds_alternative<Start>(log_[id].command)) work_since_checkpoint_ = 0;
  arrive(log_.start_of(id), stopwatch.elapsed());
}

void Recorder::arrive(Moment moment, Seconds work) {
  const Checkpoint* nearest = checkpoints_.at_or_before(moment);
  const bool passed_one =
      nearest != nullptr && (nearest->moment > present_ || nearest->moment == moment);
  present_ = moment;
  work_since_checkpoint_ = passed_one ? 0 : work_since_checkpoint_ + work.count();
  if (work_since_checkpoint_ > checkpoints_.spacing()) take_checkpoint();
}

void Recorder::take_checkpoint() {
  work_since_checkpoint_ = 0;
  checkpoints_.take(world_, present_);
}

void Recorder::forget_future() {
  if (present_ == log_.end()) return;
  log_.forget_after(present_);
  checkpoints_.drop_forgotten();
}

void Recorder::with_room(const std::function<void()>& action) {
  while (true) {
    try {
      return action();
    } catch (const OutOfMemory&) {
      if (!checkpoints_.make_room(present_)) throw;
    }
  }
}

void Recorder::trim_log(std::uint64_t coming_bytes) {
  const auto& segments = log_.segments();
  if (coming_bytes > limits_.log_bytes) return;  // It will be all that is left.
  const std::size_t commands = segments.size() + (coming_bytes > 0 ? 1 : 0);
  if (commands <= limits_.log_commands && log_.bytes() + coming_bytes <= limits_.log_bytes) return;

  // Half stays, so that this is seldom needed.
  auto oldest = segments.rbegin();
  std::size_t kept = 1;
  std::uint64_t bytes = coming_bytes + command_bytes(oldest->second.command);
  while (kept < std::min(limits_.log_commands / 2, segments.size()) &&
         bytes <= limits_.log_bytes / 2) {
    bytes += command_bytes((++oldest)->second.command);
    ++kept;
  }

  // The log must begin with a Start: the next one, or one made from a checkpoint or the present.
  const Checkpoint* checkpoint = checkpoints_.at_or_after(log_.start_of(oldest->first));
  const Moment copy = checkpoint != nullptr ? checkpoint->moment : present_;
  const auto start = std::find_if(std::prev(oldest.base()), segments.end(), [](const auto& entry) {
    return std::holds_alternative<Start>(entry.second.command);
  });
  if (start != segments.end() && start->first <= copy.segment) {
    log_.forget_before(log_.start_of(start->first), std::nullopt);
  } else {
    const WorldInfo& info = checkpoint != nullptr ? checkpoint->info : world_.info();
    try {
      Pattern pattern =
          capture_grid(world_.engine(), checkpoint != nullptr ? checkpoint->cells : world_.grid());
      describe(pattern, info);
      log_.forget_before(copy, start_of(std::make_shared<Pattern>(std::move(pattern)), info));
    } catch (const OutOfMemory&) {
      return;  // The log is smaller than the copy that would replace it.
    }
  }
  checkpoints_.drop_forgotten();
}

void Recorder::move_to(Engine& engine, const std::optional<HostState>& state) {
  const Moment origin = log_.origin_of(present_);
  const bool usable =
      state && log_.contains(state->moment) && state->moment > origin && state->moment <= present_;
  checkpoints_.clear();
  world_ = World(engine, usable ? state->start : std::get<Start>(log_[origin.segment].command));
  present_ = usable ? state->moment : origin;
  ++jumps_;
  checkpoints_.budget_for(world_);
  take_checkpoint();
}

}  // namespace toruslife
