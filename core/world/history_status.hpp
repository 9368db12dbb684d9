#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace toruslife {

struct HistoryStatus {
  /// The names of the actions, or empty if there is none.
  std::string undo;
  std::string redo;

  /// The timeline: from the latest new or opened world to the furthest generation reached.
  std::uint64_t timeline = 0;  // Differs for each such world.
  std::uint64_t first_generation = 0;
  std::uint64_t last_generation = 0;
  /// The generations on it that have edits, in order: the latest few hundred.
  std::vector<std::uint64_t> edited_generations;

  std::uint64_t checkpoint_bytes = 0;  // In the engine's memory.
  std::uint64_t checkpoint_budget = 0;
  std::uint64_t log_bytes = 0;  // In host memory.
};

}  // namespace toruslife
