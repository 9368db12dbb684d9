#include "app/bench_timing.hpp"

#include <algorithm>
#include <array>

#include "core/world/stopwatch.hpp"

namespace toruslife {
namespace {

constexpr int kRepeats = 5;
/// Long enough for a GPU to raise its clock.
constexpr Seconds kWarmUp{0.1};

Seconds time_once(World& world, const BenchPlan& plan, std::uint64_t generations, int seed_offset) {
  Start start = plan.start;
  if (start.soup) start.soup->seed += seed_offset;
  world.apply(start);
  const Stopwatch stopwatch;
  for (std::uint64_t left = generations; left > 0;) {
    const std::uint64_t count = std::min(left, plan.batch.value_or(left));
    world.step(count);
    left -= count;
  }
  return stopwatch.elapsed();
}

std::uint64_t generations_for(World& world, const BenchPlan& plan) {
  if (!plan.longest) return plan.generations;
  std::uint64_t generations = std::min<std::uint64_t>(8, plan.generations);
  while (generations < plan.generations) {
    const double room = *plan.longest / time_once(world, plan, generations, kRepeats);
    if (room < 2) break;
    generations = std::min(plan.generations, generations * (room < 8 ? 2 : 8));
  }
  return generations;
}

}  // namespace

Timing time_steps(World& world, const BenchPlan& plan, const Progress& progress) {
  world.wait_until_ready([&progress] { progress(0); });
  world.reach_full_speed();
  const std::uint64_t generations = generations_for(world, plan);
  const Stopwatch warming;
  do {
    time_once(world, plan, generations, kRepeats);
  } while (warming.elapsed() < kWarmUp);

  std::array<Seconds, kRepeats> times{};
  for (int repeat = 0; repeat < kRepeats; ++repeat) {
    progress((repeat + 1.0) / (kRepeats + 1));
    times[repeat] = time_once(world, plan, generations, kRepeats - 1 - repeat);
  }
  std::ranges::sort(times);
  return {world.size(), generations, times[kRepeats / 2]};
}

}  // namespace toruslife
