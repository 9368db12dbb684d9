#pragma once

#include <optional>

#include "app/options.hpp"
#include "app/window.hpp"

namespace toruslife {

struct CommandLine {
  enum class Task { Window, Run, Find, Bench };
  Task task = Task::Window;
  StartOptions start;
  WindowOptions window;
  RunOptions run;
  FindCommandOptions find;
  BenchOptions bench;
};

/// Nothing if it has printed the help or the version. Throws InputError.
std::optional<CommandLine> parse_command_line(int argc, const char* const* argv);

}  // namespace toruslife
