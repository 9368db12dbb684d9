#include "app/command_line.hpp"

#include <CLI/CLI.hpp>
#include <limits>

#include "app/option_values.hpp"
#include "core/formats/limits.hpp"
#include "core/pictures/image_file.hpp"

namespace toruslife {
namespace {

using Text = const std::string&;

constexpr std::uint64_t kUsualPeriodLimit = 1'000'000;

/// One group of options in a command's help.
class Group {
 public:
  Group(CLI::App& command, std::string title) : command_(command), title_(std::move(title)) {}

  /// `read` gets each value in turn, so the last one wins unless it keeps them all.
  CLI::Option* value(Text name, Text shape, Text help, std::function<void(Text)> read) const {
    const auto read_all = [name, read = std::move(read)](const CLI::results_t& values) {
      try {
        std::ranges::for_each(values, read);
      } catch (const InputError& error) {
        throw InputError(name.substr(name.rfind("--")) + ": " + error.what());
      }
      return true;
    };
    return command_.add_option(name, read_all, help)
        ->type_name(shape)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->group(title_);
  }

  CLI::Option* flag(Text name, Text help, bool& set) const {
    return command_.add_flag_callback(name, [&set] { set = true; }, help)->group(title_);
  }

 private:
  CLI::App& command_;
  std::string title_;
};

void add_file(CLI::App& command, StartOptions& start) {
  const auto read = [&start](const CLI::results_t& values) {
    if (start.file) throw InputError("give one FILE, after the subcommand");
    start.file = values.front();
    return true;
  };
  command.add_option("FILE", read, "A pattern, or - for standard input; without one, a soup");
}

void add_world_options(CLI::App& command, StartOptions& start) {
  const Group group(command, "World options");
  WorldOptions& world = start.world;
  group.value("--size", "WxH", "The grid (default: the file's, else to fit; 1024x1024 for a soup)",
              [&](Text text) { world.size = size_value(text, kMaxSide); });
  group.value("--rule", "RULE", "Such as B36/S23, B3/S23:P200,100 or \"Brian's Brain\"",
              [&](Text text) { world.rule = parse_rule(text); });
  group.value("--seed", "N", "The soup's seed (default: a fresh one)",
              [&](Text text) { world.seed = count_value(text, 0, UINT64_MAX); });
  group.value("--density", "0..1", "The soup's share of live cells (default: 0.5)",
              [&](Text text) { world.density = real_value(text, 0, 1); });
  group.value("--engine", "auto|cuda|cpu", "Where to step (default: the GPU if it is usable)",
              [&](Text text) { start.engine.choice = engine_value(text); });
  group.value("--threads", "N", "For the CPU engine (default: one for each core)", [&](Text text) {
    start.engine.threads = static_cast<int>(count_value(text, 0, 1024));
  });
}

void add_window_options(CLI::App& command, WindowOptions& window) {
  const Group group(command, "Window options");
  group.flag("--paused", "Start paused", window.paused);
  group.value("--speed", "N|max", "Generations a second", [&](Text text) {
    window.speed =
        text == "max" ? std::numeric_limits<double>::infinity() : real_value(text, 1, 1e9);
  });
  group.value("--window", "WxH", "The window's size",
              [&](Text text) { window.size = size_value(text, 16384); });
  group.value("--scale", "0.5..4", "The interface's size (default: the display's)",
              [&](Text text) { window.scale = real_value(text, 0.5, 4); });
  group.flag("--host-copy", "Draw through a host copy, never by CUDA-GL interop", window.host_copy);
}

void add_picture_options(CLI::App& command, PictureOptions& picture) {
  const Group group(command, "Picture options, for --output x.png or x.gif");
  group.value("--region", "X,Y,W,H", "The cells to show; 0,0 is the middle (default: all)",
              [&](Text text) { picture.region = region_value(text); });
  group.value("--pixels", "N", "The most pixels along a side",
              [&](Text text) { picture.pixels = count_value(text, 1, kMaxPicturePixels); });
  group.value("--theme", "NAME", "One of the window's themes",
              [&](Text text) { picture.style.theme = theme_value(text); });
  group.value("--colours", "MODE", "By state, trail or neighbours (default: state)",
              [&](Text text) { picture.style.mode = colour_mode_value(text); });
  group.value("--frames", "N", "The most frames in a GIF (default: 200)", [&](Text text) {
    picture.frames = static_cast<int>(count_value(text, 2, kMaxGifFrames));
  });
}

void add_analysis_options(CLI::App& command, AnalysisOptions& analysis) {
  const Group group(command, "Analysis options");
  group.flag("--census", "Count Life's commonest objects at the end", analysis.census);
  group.flag("--until-periodic", "Stop once it repeats, or after -g (default then: 1000000)",
             analysis.until_periodic);
  group.value("--stats", "FILE.csv", "Write the population as it goes",
              [&](Text text) { analysis.stats = text; });
  group
      .value("--every", "N", "Generations from one row to the next (default: 1)",
             [&](Text text) { analysis.every = count_value(text, 1, kMaxGeneration); })
      ->needs("--stats");
}

void add_find_options(CLI::App& command, FindCommandOptions& find) {
  const Group group(command, "Find options");
  group
      .value("--pattern", "FILE", "What to look for: its box, as the file gives it",
             [&](Text text) { find.pattern = text; })
      ->required();
  group.value("-g,--generations", "N", "How many to step first (default: 0)",
              [&](Text text) { find.generations = count_value(text, 0, kMaxGeneration); });
  group.value("--top", "K", "How many of the nearest places to list (default: 10)",
              [&](Text text) { find.search.top = count_value(text, 0, kMaxMatches); });
  group.flag("--all-orientations", "Also look for it rotated and reflected",
             find.search.all_orientations);
  group.flag("--dead-border", "Also compare a ring of dead cells round it",
             find.search.dead_border);
  group.flag("--json", "Print the result as one JSON object", find.json);
}

void add_run_options(CLI::App& command, RunOptions& run) {
  const Group group(command, "Run options");
  group.value("-g,--generations", "N", "How many to step, on from the file's (default: 0)",
              [&](Text text) { run.generations = count_value(text, 0, kMaxGeneration); });
  group.value("--transform", "NAME",
              "First invert, transpose, rotate-cw, rotate-ccw, flip-x or flip-y",
              [&](Text text) { run.transforms.push_back(transform_value(text)); });
  group.value("-o,--output", "FILE", "Save as .rle, .cells, .mc (each also .gz), .png, .gif or -",
              [&](Text text) { run.outputs.emplace_back(text); });
  group.flag("--print", "Draw the result in the terminal", run.print);
  group.flag("--json", "Print the result as one JSON object", run.json);
  add_analysis_options(command, run.analysis);
  add_picture_options(command, run.picture);
}

void add_bench_options(CLI::App& command, BenchOptions& bench) {
  const Group group(command, "Bench options");
  group.value("-g,--generations", "N", "In each of the 5 timed repeats (default: 1024)",
              [&](Text text) { bench.generations = count_value(text, 1, kMaxGeneration); });
  group.value("--batch", "N", "Generations in each call to the engine (default: all)",
              [&](Text text) { bench.batch = count_value(text, 1, kMaxGeneration); });
  CLI::Option* suite = group.value("--suite", "[FILTER]",
                                   "Time the standard cases, or those with FILTER in the name",
                                   [&](Text text) { bench.suite = text; });
  suite->expected(0, 1)->excludes("--size", "--rule", "--density", "--batch");
  group.flag("--json", "Print the result as one JSON object", bench.json);
}

}  // namespace

std::optional<CommandLine> parse_command_line(int argc, const char* const* argv) {
  CommandLine line;
  CLI::App app(
      "The Game of Life and its relatives on a torus, stepped on the GPU.\n"
      "With no subcommand, it opens the window.",
      "toruslife");
  app.set_version_flag("--version", "toruslife " TORUSLIFE_VERSION);
  app.get_formatter()->column_width(28);
  app.require_subcommand(0, 1);
  add_file(app, line.start);
  add_world_options(app, line.start);
  add_window_options(app, line.window);

  const auto add_task = [&](Text name, CommandLine::Task task, Text help) -> CLI::App& {
    CLI::App& command = *app.add_subcommand(name, help);
    command.callback([&line, task] { line.task = task; });
    add_world_options(command, line.start);
    return command;
  };
  CLI::App& run =
      add_task("run", CommandLine::Task::Run, "Step with no window, and save or report");
  add_file(run, line.start);
  add_run_options(run, line.run);
  CLI::App& find = add_task("find", CommandLine::Task::Find, "List the places most like a pattern");
  add_file(find, line.start);
  add_find_options(find, line.find);
  add_bench_options(add_task("bench", CommandLine::Task::Bench, "Time the engine"), line.bench);

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(std::string(error.what()) + "\nRun with --help to see the options.");
  }
  if (line.run.analysis.until_periodic && run.count("--generations") == 0) {
    line.run.generations = kUsualPeriodLimit;
  }
  return line;
}

}  // namespace toruslife
