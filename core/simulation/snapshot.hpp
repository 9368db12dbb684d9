// What the simulation's thread tells the interface.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/world/history_status.hpp"
#include "core/world/world.hpp"

namespace toruslife {

struct JobStatus {
  std::string title;
  double share_done = 0;
};

struct Snapshot {
  /// How many calls it shows the effect of: compare it with Simulation::calls().
  std::uint64_t calls_done = 0;

  WorldInfo world;
  std::uint64_t population = 0;  // Exact, at world.generation.
  /// The latest samples, or null before the first request. It keeps its engine alive.
  std::shared_ptr<const Frame> frame;

  bool running = false;
  bool compiling = false;             // Stepping waits for the rule's kernels.
  double generations_per_second = 0;  // As measured; 0 when paused.
  std::optional<JobStatus> job;       // Only once it has taken long enough to show.

  HistoryStatus history;
  /// Drawn or edited work has not been saved, so ask before quitting. The first is of the present
  /// world; the second counts the rest of the timeline and earlier worlds too.
  bool unsaved_work = false;
  bool unsaved_edits = false;

  EngineInfo engine;              // Changes after a fault.
  std::uint64_t free_memory = 0;  // What a new world could take, with this one still there.
};

struct Message {
  enum class Kind { Notice, Error, Question };
  struct Choice {
    std::string label;
    std::function<void()> choose;  // Call it on the interface's thread.
  };

  Kind kind = Kind::Notice;
  std::string text;
  /// A question's answers, the likeliest first. Add "Cancel", which calls nothing.
  std::vector<Choice> choices;
};

}  // namespace toruslife
