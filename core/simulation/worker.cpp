#include "core/simulation/worker.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <new>
#include <utility>

namespace toruslife {
namespace {

using Urgency = Publisher::Urgency;

// Shorter work shows neither a progress bar nor the states that it passes through.
constexpr Seconds kUnnoticed{0.12};
constexpr Seconds kCompilePoll{0.002};
constexpr int kMostFaults = 3;

double milliseconds(Seconds time) {
  return time.count() * 1000;
}

}  // namespace

Worker::Worker(Mailbox& mailbox, std::shared_ptr<Engine> engine, const Start& start,
               SimulationOptions options)
    : mailbox_(mailbox),
      options_(std::move(options)),
      engine_(std::move(engine)),
      history_(*engine_, start, options_.history),
      safekeeping_(history_, options_.autosave_folder, mailbox),
      pacer_(options_.speed),
      observers_(history_.recorder()),
      publisher_(mailbox, engine_, history_) {
  guard_against_faults();
  set_running(options_.running);
  publisher_.offer(Urgency::Now);
  for (const std::string& notice : start.notices) mailbox_.tell({Message::Kind::Notice, notice});
}

void Worker::run() {
  while (true) {
    const bool quitting = mailbox_.quitting();
    const std::uint64_t last_call = mailbox_.calls();
    do_tasks(last_call);
    if (quitting) break;
    Seconds rest{};
    const Outcome outcome = guarded([&] { rest = keep_running(last_call); });
    if (outcome == Outcome::Failed) set_running(false);
    if (outcome != Outcome::Done) publish_now();
    if (!breakdown_.empty()) rest = kEndless;
    if (rest > Seconds(0) && !mailbox_.quitting()) mailbox_.sleep(last_call, rest);
  }
  // After a fault, the world may not have caught up with the work in the autosave, so that stays.
  if (faults_ == 0 || safekeeping_.has_unsaved_work()) guarded([this] { safekeeping_.finish(); });
  observers_.release();
}

void Worker::do_tasks(std::uint64_t last_call) {
  Stopwatch since_snapshot;
  bool acted = false;
  while (const std::optional<Task> task = mailbox_.take(last_call)) {
    if (since_snapshot.elapsed() > kUnnoticed) {
      publish_now();
      since_snapshot.restart();
    }
    perform(*task);
    acted = true;
  }
  publisher_.draft().calls_done = last_call;
  if (acted) publish_now();
}

Seconds Worker::keep_running(std::uint64_t last_call) {
  const bool was_running = running_;
  const bool was_compiling = publisher_.draft().compiling;
  bool ready = true;
  if (running_) {
    with_room([&] { ready = history_.world().ready(); });
    if (ready && !safekeeping_.holds_world() && pacer_.due() > 0) {
      supervise({Task::Kind::Job, "Analysing",
                 [this](const Progress& progress) { pacer_.record(batch(pacer_.due(), progress)); },
                 last_call + 1});
    }
  }
  publisher_.draft().compiling = !ready;
  const Seconds run_rest = !running_ ? kEndless : (ready ? pacer_.rest() : kCompilePoll);
  if (running_ != was_running || was_compiling == ready) {
    publish(Urgency::Now);
  } else {
    publish(run_rest > Seconds(0) ? Urgency::Idle : Urgency::Busy);
  }
  safekeeping_.tend();
  return std::min(run_rest, safekeeping_.rest());
}

void Worker::publish(Urgency urgency) {
  publisher_.draft().generations_per_second = running_ ? pacer_.measured_speed() : 0;
  publisher_.draft().unsaved_work = safekeeping_.has_unsaved_work();
  publisher_.draft().unsaved_edits = safekeeping_.has_unsaved_edit_after(0);
  publisher_.offer(urgency);
}

void Worker::publish_now() {
  const auto attempt = [this] { publish(Urgency::Now); };
  Outcome outcome = guarded(attempt);
  if (outcome == Outcome::Recovered) outcome = guarded(attempt);
  if (outcome != Outcome::Done) publisher_.publish_draft();
}

void Worker::perform(const Task& task) {
  if (task.kind != Task::Kind::Edit && mailbox_.unwanted(task.call)) return;
  if (!breakdown_.empty()) return mailbox_.tell({Message::Kind::Error, breakdown_});
  const Seconds waited = task.age.elapsed();
  const Moment before = history_.recorder().present();
  const auto attempt = [&] { supervise(task); };
  if (guarded(attempt, before) == Outcome::Recovered) guarded(attempt);
  guarded([this] { observers_.catch_up(); });
  spdlog::debug("{}: {:.2f} ms, after {:.2f} ms in the queue", task.title,
                milliseconds(task.age.elapsed() - waited), milliseconds(waited));
}

void Worker::supervise(const Task& task) {
  const std::uint64_t began_after = mailbox_.calls();
  const Stopwatch stopwatch;
  task.run([&](double share_done) {
    const bool noticed = stopwatch.elapsed() > kUnnoticed;
    const bool replaced = noticed && task.kind == Task::Kind::Scrub && mailbox_.scrub_is_next();
    // Only a Cancel that comes while the user can see it under way ends an edit.
    const bool ended = task.kind == Task::Kind::Edit
                           ? noticed && mailbox_.cancelled(began_after + 1)
                           : mailbox_.unwanted(task.call);
    if (replaced || ended) throw Cancelled();
    if (!noticed) return;
    publisher_.draft().job = JobStatus{task.title, share_done};
    publish(Urgency::Busy);
    safekeeping_.tend();
  });
  if (std::exchange(publisher_.draft().job, std::nullopt)) publish(Urgency::Now);
}

Worker::Outcome Worker::guarded(const std::function<void()>& action, std::optional<Moment> home) {
  if (!breakdown_.empty()) return Outcome::Failed;
  std::string error;
  try {
    action();
    return Outcome::Done;
  } catch (const EngineFault& fault) {
    publisher_.draft().job.reset();
    return recover(fault, home.value_or(history_.recorder().present()));
  } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): the user needs no telling.
  } catch (const std::bad_alloc&) {
    error = "not enough memory; try a smaller grid";
  } catch (const std::exception& failure) {
    error = failure.what();
  }
  publisher_.draft().job.reset();
  if (!error.empty()) mailbox_.tell({Message::Kind::Error, error});
  return Outcome::Failed;
}

Worker::Outcome Worker::recover(const EngineFault& fault, Moment home) {
  spdlog::error("the {} engine failed: {}", engine_->info().name, fault.what());
  Recorder& recorder = history_.recorder();
  observers_.release();
  safekeeping_.release();
  try {
    if (!options_.fallback || ++faults_ > kMostFaults) throw Error("there is no other engine");
    std::shared_ptr<Engine> engine = options_.fallback();
    recorder.move_to(*engine, safekeeping_.host_state());
    engine_ = std::move(engine);
  } catch (const std::exception& failure) {
    breakdown_ = fmt::format("{}. The world cannot go on ({}): start the program again",
                             fault.what(), failure.what());
    set_running(false);
    mailbox_.tell({Message::Kind::Error, breakdown_});
    return Outcome::Failed;
  }
  guard_against_faults();
  mailbox_.tell(
      {Message::Kind::Error,
       fmt::format("{}. The world carries on from generation {}, on the {} engine", fault.what(),
                   fmt::group_digits(history_.world().generation()), engine_->info().name)});

  if (!recorder.log().contains(home)) home = recorder.log().end();
  const Task catch_up{
      Task::Kind::Job,
      fmt::format("Catching up to generation {}", fmt::group_digits(home.generation)),
      [&](const Progress& progress) { recorder.travel(home, progress); }, mailbox_.calls() + 1};
  const bool arrived = guarded([&] { supervise(catch_up); }, home) != Outcome::Failed;
  if (!arrived) set_running(false);
  guarded([this] { observers_.catch_up(); });
  return arrived ? Outcome::Recovered : Outcome::Failed;
}

void Worker::guard_against_faults() {
  const bool may_fail = options_.fallback && engine_->info().name != "cpu";
  safekeeping_.guard_against_faults(may_fail ? options_.host_copy_interval : kEndless);
}

void Worker::set_running(bool running) {
  if (running == running_) return;
  running_ = publisher_.draft().running = running;
  if (!running) return;
  begin_run();
  pacer_.start();
}

void Worker::begin_run() {
  history_.end_action();
  safekeeping_.before_run();
}

void Worker::apply(const Command& command, const Progress& progress) {
  std::vector<std::string> notices;
  with_spare_room([&] { notices = history_.apply(command, progress); });
  for (std::string& notice : notices) mailbox_.tell({Message::Kind::Notice, std::move(notice)});
  // Starts any compile now, while the user is still reaching for the next key.
  with_room([this] { static_cast<void>(history_.world().ready()); });
}

void Worker::advance(std::uint64_t count, const Progress& progress) {
  begin_run();
  for (std::uint64_t done = 0; done < count;) {
    const auto report = [&] { progress(static_cast<double>(done) / count); };
    report();
    with_room([&] { history_.world().wait_until_ready(report); });
    done += batch(count - done, [&report](double) { report(); });
  }
}

std::uint64_t Worker::batch(std::uint64_t most, const Progress& progress) {
  most = std::min(most, observers_.longest_batch());
  std::uint64_t taken = 0;
  with_spare_room([&] { taken = history_.advance_batch(most); });
  if (observers_.advanced(progress) == Observer::Verdict::Pause) set_running(false);
  return taken;
}

void Worker::with_spare_room(const std::function<void()>& action) {
  try {
    action();
  } catch (const OutOfMemory&) {
    observers_.release();
    safekeeping_.release();
    action();
  }
}

void Worker::with_room(const std::function<void()>& action) {
  with_spare_room([&] { history_.recorder().with_room(action); });
}

}  // namespace toruslife
