#include "app/headless.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "app/terminal.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/read.hpp"

namespace toruslife {
namespace {

const char* topology_name(const World& world) {
  return world.topology() == Topology::Torus ? "torus" : "plane";
}

}  // namespace

std::shared_ptr<const Pattern> read_start_file(const StartOptions& options) {
  if (!options.file) return nullptr;
  return std::make_shared<Pattern>(read_pattern(*options.file, ProgressBar("Reading").progress()));
}

Start plan_start(const StartOptions& options) {
  Start start = plan_world(options.world, read_start_file(options));
  for (const std::string& notice : start.notices) spdlog::warn("{}", notice);
  return start;
}

void check_generations(const Start& start, std::uint64_t generations) {
  if (start.pattern && start.pattern->generation + generations > kMaxGeneration) {
    throw InputError("the last generation would exceed the limit of 10^18");
  }
}

std::unique_ptr<Engine> start_engine(const EngineOptions& options) {
  try {
    return make_engine(options);
  } catch (const EngineFault& fault) {
    throw InputError(fault.what());
  }
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): by value, so that the pattern ends here.
World start_world(Engine& engine, Start start) {
  try {
    return {engine, start, ProgressBar("Loading").progress()};
  } catch (const OutOfMemory& error) {
    throw OutOfMemory(fmt::format("the {}x{} grid is too large: {}", start.size.width,
                                  start.size.height, error.what()));
  }
}

nlohmann::ordered_json world_report(const World& world, Seconds seconds) {
  nlohmann::ordered_json report;
  report["generation"] = world.generation();
  report["population"] = world.population();
  report["width"] = world.size().width;
  report["height"] = world.size().height;
  report["rule"] = rule_text(world.rule());
  report["engine"] = world.engine().info().name;
  report["seconds"] = seconds.count();
  report["topology"] = topology_name(world);
  if (world.info().soup) report["seed"] = world.info().soup->seed;
  return report;
}

std::string world_summary(const World& world) {
  return fmt::format("{} on a {}x{} {}", rule_text(world.rule()), world.size().width,
                     world.size().height, topology_name(world));
}

std::string world_summary(const World& world, Seconds seconds) {
  const std::optional<Soup>& soup = world.info().soup;
  return fmt::format("{}{} ({}, {:.3f} s)", world_summary(world),
                     soup ? fmt::format(", seed {}", soup->seed) : "", world.engine().info().name,
                     seconds.count());
}

}  // namespace toruslife
