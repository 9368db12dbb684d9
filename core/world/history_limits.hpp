// The history's budget. docs/history.md states these figures.
#pragma once

#include <cstddef>
#include <cstdint>

namespace toruslife {

struct HistoryLimits {
  /// Checkpoints are copies of the grid in the engine's memory, and take at most this share of it.
  double checkpoint_share = 0.25;
  std::size_t checkpoints = 32;
  /// The seconds of work between checkpoints near the present: what a step back has to replay.
  double checkpoint_spacing = 0.04;
  /// An action asks first if undoing it would replay for longer than this many seconds.
  double longest_undo = 10;

  /// The log of commands, in host memory. Past either figure, its oldest part is forgotten.
  std::size_t log_commands = 100'000;
  std::uint64_t log_bytes = std::uint64_t{1} << 30;
};

}  // namespace toruslife
