#include "core/analysis/settling.hpp"

#include <algorithm>
#include <vector>

#include "core/error.hpp"
#include "core/world/world.hpp"

namespace toruslife {
namespace {

/// Equal cells have equal futures only if they are in the same one of this many phases.
std::uint64_t phases_of(const Rule& rule) {
  const auto* block_rule = std::get_if<BlockRule>(&rule.kind);
  return block_rule == nullptr ? 1 : phase_tables(*block_rule).size();
}

std::vector<std::uint64_t> divisors_of(std::uint64_t number) {
  std::vector<std::uint64_t> divisors;
  for (std::uint64_t divisor = 1; divisor * divisor <= number; ++divisor) {
    if (number % divisor == 0) divisors.insert(divisors.end(), {divisor, number / divisor});
  }
  std::ranges::sort(divisors);
  return divisors;
}

}  // namespace

std::optional<std::uint64_t> confirm_period(const World& world, std::uint64_t multiple,
                                            const Progress& progress) {
  const std::uint64_t phases = world.population() == 0 ? 1 : phases_of(world.rule());
  World copy = world.clone();
  std::uint64_t stepped = 0;
  for (const std::uint64_t period : divisors_of(multiple)) {
    if (period % phases != 0) continue;
    while (stepped < period) {
      progress(static_cast<double>(stepped) / static_cast<double>(multiple));
      stepped += copy.advance_batch(period - stepped);
    }
    if (world.engine().equal(world.grid(), copy.grid())) return period;
  }
  return std::nullopt;
}

SettlingWatch::SettlingWatch(const World& world, std::uint64_t last)
    : watch_(world.generation(), last) {
  if (world.engine().free_memory() < 2 * world.grid().bytes()) {
    throw OutOfMemory(
        "confirming a period takes a copy of the world, and there is not enough memory for one; "
        "try a smaller grid");
  }
  look(world);
}

std::optional<Settling> SettlingWatch::look(const World& world, const Progress& progress) {
  const std::uint64_t hash = world.engine().hash(world.grid());
  const std::uint64_t phase = world.generation() % phases_of(world.rule());
  const auto multiple = watch_.observe(world.generation(), hash + phase);
  const auto period = multiple ? confirm_period(world, *multiple, progress) : std::nullopt;
  if (!period) return std::nullopt;

  Settling settling{.period = *period, .settled_by = world.generation() - *multiple};
  if (*period == 1) {
    settling.kind = world.population() == 0 ? Settling::Kind::Died : Settling::Kind::Frozen;
  }
  return settling;
}

}  // namespace toruslife
