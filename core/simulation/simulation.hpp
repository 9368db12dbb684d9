// A world and its history on a thread of their own: commands go in, snapshots come out.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "core/simulation/observer.hpp"
#include "core/simulation/snapshot.hpp"
#include "core/world/history_limits.hpp"
#include "core/world/plan.hpp"

namespace toruslife {

class Mailbox;
class Worker;

inline constexpr double kUnlimitedSpeed = std::numeric_limits<double>::infinity();

struct SimulationOptions {
  bool running = false;
  double speed = 60;  // Generations a second.
  /// Called on the simulation's thread when there is a new snapshot or something to poll.
  std::function<void()> wake;
  /// Makes the engine that takes over after an EngineFault.
  std::function<std::unique_ptr<Engine>()> fallback;
  /// The least time between the copies that a GPU's world carries on from after a fault.
  Seconds host_copy_interval{10};
  /// Empty for no autosave. Work that a crash left there is offered back, as a question.
  std::filesystem::path autosave_folder;
  HistoryLimits history;
};

/// A long task that only reads the world: a search, a census, a copy, an export.
struct Job {
  std::string title;
  /// Runs on the simulation's thread, while stepping waits and frames keep coming.
  std::function<void(const World&, const Progress&)> work;
  /// If given, poll() calls it once the work has succeeded.
  std::function<void()> done;
};

/// All calls are for the interface's thread. They return at once and take effect in order; a
/// failure comes back from poll() and leaves the world as it was.
class Simulation {
 public:
  /// Builds the first world before it returns, and throws if that fails.
  Simulation(std::shared_ptr<Engine> engine, const Start& start, SimulationOptions options = {});
  /// Lets saving finish, and cancels the rest. Unsaved work stays in its autosave.
  ~Simulation();

  void set_running(bool running);
  /// From 1 generation a second to kUnlimitedSpeed.
  void set_speed(double generations_per_second);
  /// Pauses and takes one step of this many generations.
  void step(std::uint64_t generations = 1);

  /// One action of the history. If it could not be undone, or needs a larger grid, it asks first.
  void apply(Command command);

  /// These pause. A move in time keeps the timeline, so going forward again meets the same edits.
  /// Undo takes later edits off it, and asks first if they are unsaved.
  void undo();
  void redo();
  /// Back to the timeline's first generation. Later edits then come back only by redo.
  void reset();
  void step_back(std::uint64_t generations = 1);
  /// Past the timeline's end it runs on. A newer call replaces an unfinished one, for scrubbing.
  void go_to(std::uint64_t generation);

  /// Reads a file and starts a world from it; offers a larger grid if it does not fit.
  void open(std::filesystem::path path, WorldOptions options = {}, std::function<void()> done = {});
  /// The same for a pattern in hand.
  void open(std::shared_ptr<const Pattern> pattern, WorldOptions options = {},
            std::function<void()> done = {});
  /// Writes the world in the format that the extension names, and counts the work as saved.
  void save(std::filesystem::path path, std::function<void()> done = {});
  /// The user has chosen to quit without saving: removes the autosave.
  void discard_work();

  void run_job(Job job);
  /// Ends the job, step or move in time that is under way, and any that wait behind it.
  void cancel();

  void add_observer(std::shared_ptr<Observer> observer);
  void remove_observer(std::shared_ptr<Observer> observer);

  /// Asks for one frame: at once if the view or the world has changed since the last, and otherwise
  /// as soon as the world does. Call it once for each frame drawn. Trails lose `fade` a frame.
  void request_frame(const Viewport& viewport, int fade = 255);

  [[nodiscard]] std::shared_ptr<const Snapshot> snapshot() const;
  /// Calls the `done` functions that are due, and returns the messages since the last call.
  std::vector<Message> poll();

  /// The number of calls so far that ask for something to be done.
  [[nodiscard]] std::uint64_t calls() const;
  /// Waits until the snapshot shows all the calls so far, and says whether that was in time. A few
  /// milliseconds of it put a stroke in the very frame being drawn.
  bool wait(Seconds timeout = Seconds(60));

 private:
  /// A command on its way through the questions that it raises. It may yet be refused or cancelled,
  /// so later edits stay on the timeline until it is applied.
  struct Request {
    Command command;
    std::function<void()> done;
    bool may_replace_later_edits = false;
  };

  // These are on the simulation's thread, and may ask a question instead.
  void open_now(const std::shared_ptr<const Pattern>& pattern, WorldOptions options,
                const std::function<void()>& done, const Progress& progress);
  void apply_now(const Request& request, const Progress& progress);
  void ask_to_replace_later_edits(Request request);
  void reset_now(const Progress& progress);

  void offer_abandoned_work(const std::filesystem::path& folder);

  std::unique_ptr<Mailbox> mailbox_;
  std::unique_ptr<Worker> worker_;
  std::uint64_t warned_timeline_ = 0;  // The user has agreed to slow undo here. For the worker.
  // One command, or the pieces of a drag, until the answer. For the worker.
  std::shared_ptr<std::vector<Request>> held_;
  std::thread thread_;
};

}  // namespace toruslife
