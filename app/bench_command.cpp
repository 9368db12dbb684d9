#include "app/bench_command.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/bench_suite.hpp"
#include "app/bench_timing.hpp"
#include "app/headless.hpp"
#include "app/terminal.hpp"

namespace toruslife {

int bench_command(const StartOptions& start_options, const BenchOptions& options) {
  if (start_options.file) throw InputError("bench takes no file: it times a soup");
  if (options.suite) return bench_suite(start_options, options);

  BenchPlan plan{.start = plan_world(start_options.world), .batch = options.batch};
  plan.generations = options.generations.value_or(plan.generations);
  const std::unique_ptr<Engine> engine = start_engine(start_options.engine);
  World world = start_world(*engine, plan.start);
  const Timing timing = time_steps(world, plan, ProgressBar("Timing").progress());

  if (options.json) {
    nlohmann::ordered_json report = world_report(world, timing.seconds);
    report["device"] = engine->info().device;
    report["cell_updates_per_second"] = timing.cell_updates_per_second();
    report["generations_per_second"] = timing.generations_per_second();
    fmt::print("{}\n", report.dump());
  } else {
    fmt::print("{:.4g} Tcell/s, {:.1f} generations a second\n",
               timing.cell_updates_per_second() / 1e12, timing.generations_per_second());
    fmt::print("{}, {} generations in {:.4g} s (median of 5), {} engine: {}\n",
               world_summary(world), timing.generations, timing.seconds.count(),
               engine->info().name, engine->info().device);
  }
  return 0;
}

}  // namespace toruslife
