#include "core/analysis/settling.hpp"

#include <map>

#include "core/analysis/population_recorder.hpp"
#include "core/analysis/settling_observer.hpp"
#include "core/world/world.hpp"
#include "tests/analysis/drawing.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/reference.hpp"

namespace toruslife::testing_support {
namespace {

struct Cycle {
  std::uint64_t start = 0;
  std::uint64_t period = 0;
  bool dead = false;
};

/// Keeps every state until one comes again.
std::optional<Cycle> reference_cycle(Bitmap cells, const Rule& rule, Topology topology,
                                     bool flashes, std::uint64_t limit) {
  std::map<std::vector<std::uint64_t>, std::uint64_t> seen;
  for (std::uint64_t generation = 0; generation <= limit; ++generation) {
    std::vector<std::uint64_t> state(cells.words().begin(), cells.words().end());
    const bool dead = cells.population() == 0;
    state.push_back(flashes && !dead ? generation % 2 : 0);
    const auto [first, is_new] = seen.emplace(state, generation);
    if (!is_new) return Cycle{first->second, generation - first->second, dead};
    cells = reference_step(cells, rule, topology, generation, 1);
  }
  return std::nullopt;
}

std::optional<Settling> run_until_settled(World& world, std::uint64_t last) {
  SettlingWatch watch(world, last);
  while (world.generation() < last) {
    world.advance(watch.next_stop() - world.generation());
    if (const auto settling = watch.look(world)) return settling;
  }
  return std::nullopt;
}

class Settle : public EngineTest {
 protected:
  World world_of(const Bitmap& cells, const Rule& rule = conway_life(),
                 Topology topology = Topology::Torus) {
    return {engine(), Start{.rule = rule,
                            .topology = topology,
                            .size = cells.size(),
                            .pattern = std::make_shared<Pattern>(pattern_of(cells))}};
  }
};

TEST_P(Settle, AgreesWithKeepingEveryState) {
  Dice dice(55);
  int settled = 0;
  for (const std::string_view name :
       {"B3/S23", "B36/S125", "/2/3", "B013/S23", "B0123478/S34678"}) {
    const Rule rule = parse_rule(name).rule;
    for (int round = 0; round < 25; ++round) {
      const Bitmap cells = random_cells(dice.random, dice.size(12, 9), rule.states, 0.4);
      const Topology topology = dice.topology();
      const auto cycle = reference_cycle(cells, rule, topology, name == "B013/S23", 600);
      World world = world_of(cells, rule, topology);
      const auto settling = run_until_settled(world, cycle ? 640 : 600);
      ASSERT_EQ(settling.has_value(), cycle.has_value()) << name << cells;
      if (!cycle) continue;
      ++settled;
      EXPECT_EQ(settling->period, cycle->period) << name << cells;
      EXPECT_GE(settling->settled_by, cycle->start);
      EXPECT_EQ(settling->kind == Settling::Kind::Died, cycle->dead);
      EXPECT_EQ(settling->kind == Settling::Kind::Periodic, cycle->period > 1);
    }
  }
  EXPECT_GT(settled, 80);
}

TEST_P(Settle, AGliderOn33x17HasPeriod2244) {
  for (const std::uint64_t last : {2243, 2244, 3000, 1'000'000}) {
    World world = world_of(alone_on({33, 17}, glider()));
    const std::uint64_t period =
        run_until_settled(world, last).value_or(Settling{.period = 0}).period;
    EXPECT_EQ(period, last < 2244 ? 0U : 2244U);
    EXPECT_LT(world.generation(), 2 * 2244U);
  }
}

TEST_P(Settle, OnlyTheCellsConfirmAPeriod) {
  const World world = world_of(alone_on({8, 8}, glider()));
  EXPECT_EQ(confirm_period(world, 48), std::nullopt);
  EXPECT_EQ(confirm_period(world, 3 * 64), 32U);
  EXPECT_EQ(cells_of(world.grid()), alone_on({8, 8}, glider()));
}

TEST_P(Settle, TheObserverPausesOnceAndStartsAgainAfterAnEdit) {
  World world = world_of(alone_on({16, 16}, drawing({"ooo"})));
  SettlingObserver observer;
  observer.set_pauses(true);
  const auto pauses_within = [&](int batches) {
    int pauses = 0;
    for (int batch = 0; batch < batches; ++batch) {
      world.advance(std::min<std::uint64_t>(observer.longest_batch(world), 100));
      pauses += observer.advanced(world, ignore_progress) == Observer::Verdict::Pause ? 1 : 0;
    }
    return pauses;
  };
  EXPECT_EQ(pauses_within(20), 1);
  EXPECT_EQ(observer.result().value().period, 2U);

  world.apply(Clear{});
  observer.jumped(world);
  EXPECT_FALSE(observer.result());
  EXPECT_EQ(pauses_within(20), 1);
  EXPECT_EQ(observer.result().value().kind, Settling::Kind::Died);
}

TEST_P(Settle, TheRecorderFollowsOneWorldAtATime) {
  World world = world_of(alone_on({16, 16}, drawing({".oo", "oo.", ".o."})));
  PopulationRecorder recorder;
  recorder.jumped(world);
  world.advance(2);
  recorder.advanced(world, ignore_progress);
  EXPECT_EQ(recorder.series().csv(), "generation,population\n0,5\n2,7\n");

  World other = world_of(alone_on({16, 16}, drawing({"ooo"})));
  other.advance(9);
  recorder.jumped(other);
  EXPECT_EQ(recorder.series().csv(), "generation,population\n9,3\n");
}

ON_EACH_ENGINE(Settle);

}  // namespace
}  // namespace toruslife::testing_support
