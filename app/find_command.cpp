#include "app/find_command.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/headless.hpp"
#include "app/terminal.hpp"
#include "core/formats/read.hpp"

namespace toruslife {
namespace {

void print_json(const World& world, const FindResult& found, Seconds seconds) {
  nlohmann::ordered_json report = world_report(world, seconds);
  report["exact"] = found.exact;
  auto& matches = report["matches"] = nlohmann::ordered_json::array();
  for (const Sighting& sighting : found.nearest) {
    const Point at = to_golly(sighting.box.origin(), world.size());
    auto& match = matches.emplace_back();
    match["x"] = at.x;
    match["y"] = at.y;
    match["distance"] = sighting.distance();
    match["width"] = sighting.box.width;
    match["height"] = sighting.box.height;
  }
  fmt::print("{}\n", report.dump());
}

void print_table(const World& world, const FindResult& found, Seconds seconds) {
  fmt::print("{} exact match{} at generation {}: {}\n", found.exact, found.exact == 1 ? "" : "es",
             world.generation(), world_summary(world, seconds));
  if (!found.nearest.empty()) fmt::print("{:>10} {:>10} {:>10}\n", "x", "y", "distance");
  for (const Sighting& sighting : found.nearest) {
    const Point at = to_golly(sighting.box.origin(), world.size());
    fmt::print("{:>10} {:>10} {:>10.3f}\n", at.x, at.y, sighting.distance());
  }
}

}  // namespace

int find_command(const StartOptions& start_options, const FindCommandOptions& options) {
  const Bitmap pattern = cells_to_find(read_pattern(options.pattern));
  Start start = plan_start(start_options);
  check_generations(start, options.generations);
  check_findable(pattern.size(), start.size, options.search);
  const std::unique_ptr<Engine> engine = start_engine(start_options.engine);
  World world = start_world(*engine, std::move(start));
  world.advance(options.generations, ProgressBar("Stepping").progress());

  const Stopwatch stopwatch;
  const FindResult found = find_pattern(*engine, world.grid(), world.topology(), pattern,
                                        options.search, ProgressBar("Finding").progress());
  (options.json ? print_json : print_table)(world, found, stopwatch.elapsed());
  return 0;
}

}  // namespace toruslife
