#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/simulation/mailbox.hpp"
#include "core/simulation/observers.hpp"
#include "core/simulation/pacer.hpp"
#include "core/simulation/publisher.hpp"
#include "core/simulation/safekeeping.hpp"
#include "core/simulation/simulation.hpp"
#include "core/world/history.hpp"

namespace toruslife {

/// The simulation's thread. Each turn of its loop does the waiting tasks, one batch, a snapshot and
/// a slice of safekeeping, and then sleeps until there is more to do.
class Worker {
 public:
  Worker(Mailbox& mailbox, std::shared_ptr<Engine> engine, const Start& start,
         SimulationOptions options);

  /// Until the mailbox says to quit.
  void run();

  // The rest is for tasks.
  [[nodiscard]] History& history() { return history_; }
  [[nodiscard]] Safekeeping& safekeeping() { return safekeeping_; }
  [[nodiscard]] Pacer& pacer() { return pacer_; }
  [[nodiscard]] Observers& observers() { return observers_; }

  void set_running(bool running);
  /// Begins an action, and passes on its notices.
  void apply(const Command& command, const Progress& progress);
  /// An action of this many generations.
  void advance(std::uint64_t count, const Progress& progress);
  /// Runs `action`, and again if it ran out of memory that can be freed.
  void with_room(const std::function<void()>& action);

 private:
  enum class Outcome { Done, Failed, Recovered };

  void do_tasks(std::uint64_t last_call);
  /// Returns how long to sleep.
  Seconds keep_running(std::uint64_t last_call);
  void publish(Publisher::Urgency urgency);
  /// Never throws.
  void publish_now();

  void perform(const Task& task);
  /// Runs a task with progress that serves frames and can be cancelled.
  void supervise(const Task& task);
  /// Turns what `action` throws into a message or a recovery, which ends at `home` or the present.
  Outcome guarded(const std::function<void()>& action, std::optional<Moment> home = std::nullopt);
  /// Moves to the fallback engine, and replays the log as far as `home` if the user lets it.
  Outcome recover(const EngineFault& fault, Moment home);
  void guard_against_faults();

  void begin_run();
  /// Says how many generations it took.
  std::uint64_t batch(std::uint64_t most, const Progress& progress);
  /// As with_room(), for an action that frees the checkpoints by itself.
  void with_spare_room(const std::function<void()>& action);

  Mailbox& mailbox_;
  SimulationOptions options_;
  std::shared_ptr<Engine> engine_;
  History history_;
  Safekeeping safekeeping_;
  Pacer pacer_;
  Observers observers_;
  Publisher publisher_;

  bool running_ = false;
  int faults_ = 0;
  std::string breakdown_;  // Why there is no engine left to work with, if so.
};

}  // namespace toruslife
