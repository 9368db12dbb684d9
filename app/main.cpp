#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <csignal>
#include <cstdio>

#include "app/bench_command.hpp"
#include "app/command_line.hpp"
#include "app/find_command.hpp"
#include "app/headless.hpp"
#include "app/run_command.hpp"
#include "app/terminal.hpp"
#include "core/storage/folders.hpp"

namespace toruslife {
namespace {

constexpr int kFailed = 1;
constexpr int kBadInput = 2;

void start_logging() {
  spdlog::set_default_logger(spdlog::stderr_color_mt("toruslife"));
  spdlog::set_pattern("%^%l%$: %v");
  spdlog::cfg::load_env_levels();
}

int perform(CommandLine line) {
  line.start.engine.kernel_cache = kernel_cache_folder();
  switch (line.task) {
    case CommandLine::Task::Run:
      return run_command(line.start, line.run);
    case CommandLine::Task::Find:
      return find_command(line.start, line.find);
    case CommandLine::Task::Bench:
      return bench_command(line.start, line.bench);
    case CommandLine::Task::Window:
      break;
  }
  return run_window(line.window, line.start.engine, line.start.world, read_start_file(line.start));
}

int fail(const char* message, int status) {
  std::fprintf(stderr, "toruslife: %s\n", message);
  return status;
}

}  // namespace
}  // namespace toruslife

int main(int argc, char** argv) {
  using namespace toruslife;
  std::signal(SIGXFSZ, SIG_IGN);  // A save past the user's file size limit then fails cleanly.
  try {
    start_logging();
    const std::optional<CommandLine> line = parse_command_line(argc, argv);
    const int status = line ? perform(*line) : 0;
    return std::fflush(stdout) == 0 ? status : fail("cannot write to standard output", kFailed);
  } catch (const InputError& error) {
    return fail(error.what(), kBadInput);
  } catch (const Cancelled&) {
    return fail("interrupted", kInterrupted);
  } catch (const std::bad_alloc&) {
    return fail("out of memory", kBadInput);
  } catch (const std::exception& error) {
    return fail(error.what(), kFailed);
  }
}
