#include "app/run_command.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/headless.hpp"
#include "app/run_analysis.hpp"
#include "app/run_outputs.hpp"
#include "app/terminal.hpp"
#include "core/pictures/text_picture.hpp"

namespace toruslife {
namespace {

struct Stepping {
  Seconds seconds{};  // In the engine.
  bool interrupted = false;
};

Stepping step(World& world, std::uint64_t generations, RunOutputs& outputs, RunAnalysis& analysis) {
  const std::uint64_t first = world.generation();
  const std::uint64_t last = first + generations;
  Stepping stepping;
  ProgressBar bar("Stepping");
  try {
    if (generations > 0) world.wait_until_ready([&bar] { bar.show(0); });
    while (world.generation() < last && !analysis.settled()) {
      const double share_done =
          static_cast<double>(world.generation() - first) / static_cast<double>(generations);
      bar.show(share_done);
      const std::uint64_t stop = std::min({last, outputs.next_stop(), analysis.next_stop()});
      const Stopwatch stopwatch;
      world.advance_batch(stop - world.generation(), World::kLongBatch);
      stepping.seconds += stopwatch.elapsed();
      outputs.observe(world);
      analysis.observe([&](double /*share_confirmed*/) { bar.show(share_done); });
    }
    bar.show(1);  // An interrupt during the last batch must not be left to cancel the saving.
  } catch (const Cancelled&) {
    stepping.interrupted = true;
  }
  return stepping;
}

void print_world(const World& world, std::FILE* stream) {
  constexpr std::int64_t kTallest = 256;
  const std::optional<Size> terminal = terminal_size(fileno(stream));
  // The frame takes two columns.
  const Size room{terminal ? std::max<std::int64_t>(terminal->width - 2, 1) : kTallest, kTallest};
  fmt::print(stream, "{}",
             text_picture(world, room, terminal ? Glyphs::HalfBlocks : Glyphs::Ascii));
}

void report(const World& world, const RunOptions& options, Seconds seconds,
            const RunAnalysis& analysis) {
  const bool stdout_is_taken =
      options.json || options.analysis.stats == "-" || std::ranges::contains(options.outputs, "-");
  std::FILE* const stream = stdout_is_taken ? stderr : stdout;
  if (options.print) print_world(world, stream);
  if (options.json) {
    nlohmann::ordered_json json = world_report(world, seconds);
    analysis.add_to(json);
    fmt::print("{}\n", json.dump());
    return;
  }
  fmt::print(stream, "Generation {}, population {}: {}\n{}", world.generation(), world.population(),
             world_summary(world, seconds), analysis.text());
}

}  // namespace

int run_command(const StartOptions& start_options, const RunOptions& options) {
  Start start = plan_start(start_options);
  check_generations(start, options.generations);
  check_outputs(options, start);
  check_analysis(options, start);
  const std::unique_ptr<Engine> engine = start_engine(start_options.engine);
  catch_interrupts();
  World world = start_world(*engine, std::move(start));
  for (const Command& transform : options.transforms) world.apply(transform);

  // Ctrl+C also ends the `tee` or `head` that reads our output, and the files must still be saved.
  const BrokenPipeDelay until_saved;
  RunOutputs outputs(options, world);
  RunAnalysis analysis(options, world);
  Stepping stepping;
  analysis.follow([&] { stepping = step(world, options.generations, outputs, analysis); });
  if (stepping.interrupted) spdlog::warn("interrupted at generation {}", world.generation());
  outputs.write(world);
  analysis.finish();
  report(world, options, stepping.seconds, analysis);
  return stepping.interrupted ? kInterrupted : 0;
}

}  // namespace toruslife
