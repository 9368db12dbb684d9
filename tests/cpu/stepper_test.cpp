// The CPU steppers against the reference, on each instruction set that this machine has.
#include "kernels/cpu/simd.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <oneapi/tbb/global_control.h>

#include "core/rules/random_rule.hpp"
#include "core/rules/rule_text.hpp"
#include "kernels/cpu/cpu_engine.hpp"
#include "kernels/cpu/cpu_stepper.hpp"
#include "tests/cpu/random_tables.hpp"
#include "tests/support/reference.hpp"

namespace toruslife::testing_support {
namespace {

/// A grid with its stepper.
struct Bench {
  Bench(const Rule& rule_to_run, Size size, Topology grid_topology, int threads = 1)
      : rule(rule_to_run),
        topology(grid_topology),
        arena(threads),
        cells(engine->make_grid(size, planes_for(rule.states))),
        spare(engine->make_grid(size, cells.planes())),
        stepper(make_cpu_stepper(rule, size, topology, arena)) {}

  void paste(Grid& grid, const Bitmap& pattern, Point at = {}) const {
    engine->paste(grid, at, engine->upload(pattern), whole(pattern.size()), Blend::Copy,
                  rule.states);
  }
  [[nodiscard]] Bitmap read(Rect region) const { return engine->download(cells, region); }
  [[nodiscard]] Bitmap read() const { return read(whole(cells.size())); }

  void step(std::uint64_t count) {
    stepper->step(cells, spare, generation, count);
    generation += count;
  }

  void step_and_check(std::uint64_t count) {
    const Bitmap expected = reference_step(read(), rule, topology, generation, count);
    step(count);
    ASSERT_EQ(read(), expected) << rule_text(rule, topology, cells.size()) << ", " << count
                                << " generations to " << generation;
  }

  Rule rule;
  Topology topology;
  tbb::task_arena arena;
  std::unique_ptr<Engine> engine = make_cpu_engine(1, "");
  Grid cells;
  Grid spare;
  std::unique_ptr<Stepper> stepper;
  std::uint64_t generation = 0;
};

Rule named(const char* text) {
  return parse_rule(text).rule;
}

int random_states(Dice& dice) {
  return static_cast<int>(dice.coin() ? 2 : dice.between(2, 1 << dice.between(2, 8)));
}

class CpuStepper : public ::testing::TestWithParam<std::int64_t> {
 protected:
  void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

  /// Two steps from a soup, with another soup in the spare grid.
  void check_soup(const Rule& rule, Size size, std::int64_t longest_step) {
    Bench bench(rule, size, dice.topology());
    bench.generation = dice.between(0, 1);
    bench.paste(bench.cells, random_cells(dice.random, size, rule.states, 0.5));
    bench.engine->fill(bench.spare, whole(size), {Fill::Kind::Soup});
    bench.step_and_check(1);
    bench.step_and_check(dice.between(1, longest_step));
  }

  /// Survives and is born at counts that a soup has.
  Rule lively_range_rule(int range) {
    RangeRule rule{.range = range,
                   .neighbourhood = dice.one_of(
                       {Neighbourhood::Moore, Neighbourhood::VonNeumann, Neighbourhood::Circular}),
                   .counts_middle = dice.coin()};
    const int states = random_states(dice);
    int cells = 0;
    for (int dy = -range; dy <= range; ++dy) cells += 2 * reach(rule, dy) + 1;
    const int usual = states == 2 ? cells / 2 : cells / 4;
    const auto up_to = [&](int most) { return static_cast<int>(dice.between(0, most)); };
    rule.birth = {up_to(usual), usual + up_to(range)};
    rule.survival = {usual - up_to(std::min(range, usual)), usual + up_to(cells - usual - 1)};
    return {rule, states};
  }

  Dice dice{7};
  // More threads than the machine may have cores.
  tbb::global_control allowance{tbb::global_control::max_allowed_parallelism, 16};
};

TEST_P(CpuStepper, RunsLife) {
  for (int round = 0; round < 25; ++round) check_soup(conway_life(), dice.size(600, 40), 40);
}

TEST_P(CpuStepper, RunsCountingRules) {
  for (int round = 0; round < 120; ++round) {
    const BlockRule rule = random_counting_rule(dice, Neighbourhood::Moore);
    check_soup({rule, random_states(dice)}, dice.size(140, 40), round % 8 == 0 ? 70 : 4);
  }
}

TEST_P(CpuStepper, InterpretsCircuits) {
  for (int round = 0; round < 6; ++round) {
    for (const BlockRule& rule :
         {random_counting_rule(dice, Neighbourhood::Hexagonal),
          random_counting_rule(dice, Neighbourhood::VonNeumann),
          std::get<BlockRule>(random_isotropic_rule(round).kind), random_map_rule(dice)}) {
      check_soup({rule, random_states(dice)}, dice.size(140, 400), 4);
    }
  }
}

TEST_P(CpuStepper, AlternatesTheTablesOfB0) {
  for (const char* text : {"B0/S2", "B03/S238", "B0123478/S01234678", "B013/S1H", "B02-a/S3k"}) {
    for (int round = 0; round < 4; ++round) check_soup(named(text), dice.size(80, 30), 70);
  }
}

TEST_P(CpuStepper, RunsRangeRules) {
  for (int round = 0; round < 60; ++round) {
    check_soup(lively_range_rule(static_cast<int>(dice.between(1, 8))), dice.size(140, 24), 2);
  }
}

TEST_P(CpuStepper, RunsRangesLongerThanTheGrid) {
  for (const int range : {63, 64, 65, 90, 91, 130, kMaxRange}) {
    for (int round = 0; round < (range == kMaxRange ? 3 : 5); ++round) {
      check_soup(lively_range_rule(range), range == kMaxRange ? Size{3, 2} : dice.size(30, 5), 1);
    }
  }
}

TEST_P(CpuStepper, CountsAFullNeighbourhoodWithoutOverflow) {
  for (const Neighbourhood shape :
       {Neighbourhood::Moore, Neighbourhood::VonNeumann, Neighbourhood::Circular}) {
    for (const int range : {90, 91, kMaxRange}) {
      RangeRule rule{.range = range, .neighbourhood = shape, .counts_middle = true};
      for (int dy = -range; dy <= range; ++dy) rule.survival.min += 2 * reach(rule, dy) + 1;
      rule.survival.max = rule.survival.min;
      Bench bench({rule}, {70, 3}, Topology::Torus);
      bench.engine->fill(bench.cells, {0, 0, 70, 3}, {Fill::Kind::Invert});
      bench.step(1);
      EXPECT_EQ(bench.read().population(), 210) << rule_text(bench.rule);
    }
  }
}

TEST_P(CpuStepper, JoinsTilesWithAnyNumberOfThreads) {
  for (const auto& [text, count] :
       {std::pair{"B3/S23", 33}, {"345/2/4", 9}, {"B2-a/S12", 9}, {"R2,C3,M0,S5..9,B5..7,NN", 2}}) {
    for (const Size size : {Size{4200, 9}, Size{33, 1100}}) {
      const Rule rule = named(text);
      const Topology topology = dice.topology();
      const Bitmap start = random_cells(dice.random, size, rule.states, 0.4);
      const Bitmap expected = reference_step(start, rule, topology, 0, count);
      for (const int threads : {1, 3, 16}) {
        Bench bench(rule, size, topology, threads);
        bench.paste(bench.cells, start);
        bench.step(count);
        ASSERT_EQ(bench.read(), expected) << text << ", " << threads << " threads";
      }
    }
  }
}

// The grid is too large for the reference, which follows the patch on a small grid instead.
TEST_P(CpuStepper, FollowsAPatchAcrossTilesAndSeams) {
  constexpr Size kGrid{6001, 3003};
  constexpr Size kAround{110, 110};
  for (const auto& [text, count] :
       {std::pair{"B1/S1", 45}, {"/2/3", 45}, {"B1e2/S0", 45}, {"R7,C0,M1,S1..9,B1..4,NC", 6}}) {
    const Rule rule = named(text);
    Bitmap around(kAround, planes_for(rule.states));
    for (int cell = 0; cell < 60; ++cell) around.set(dice.between(49, 60), dice.between(49, 60), 1);
    const Bitmap expected = reference_step(around, rule, Topology::Plane, 0, count);
    for (const Point middle : {Point{0, 0}, {-20, 25}, {2048 + 30, 1001 - 30}, {4096 - 9, 500}}) {
      const Point corner{middle.x - 55, middle.y - 55};
      Bench bench(rule, kGrid, Topology::Torus, 2);
      bench.paste(bench.cells, around, corner);
      bench.step(2);
      bench.step(count - 2);
      ASSERT_EQ(bench.read(rect_at(corner, kAround)), expected) << text;
      ASSERT_EQ(bench.engine->population(bench.cells), expected.population()) << text;
    }
  }
}

TEST_P(CpuStepper, BringsAGliderRoundTheTorus) {
  Bitmap glider({3, 3});
  for (const Point cell : {Point{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}})
    glider.set(cell.x, cell.y, 1);
  Bench bench(conway_life(), {4202, 2101}, Topology::Torus, 2);
  bench.paste(bench.cells, glider, {100, 700});
  const Bitmap start = bench.read();
  bench.step(std::uint64_t{4} * 4202);
  EXPECT_EQ(bench.read(), start);
}

// The tiles change size as the cells spread. Each twin starts with an empty spare grid.
TEST_P(CpuStepper, SpreadsFromSparseToDenseAsAFreshStepperDoes) {
  const Size size{2300, 1100};
  Bench bench(named("B2/S1"), size, dice.topology(), 3);
  bench.paste(bench.cells, random_cells(dice.random, {300, 300}, 2, 0.1), {900, 200});
  for (int round = 0; round < 12; ++round) {
    Bench twin(bench.rule, size, bench.topology);
    twin.engine->copy(twin.cells, bench.cells);
    twin.step(70);
    bench.step(69);
    bench.step(1);
    ASSERT_TRUE(bench.engine->equal(bench.cells, twin.cells)) << round;
  }
  EXPECT_GT(bench.engine->population(bench.cells), 200'000);
}

TEST_P(CpuStepper, NoticesEditsToEitherGrid) {
  for (const char* text : {"B3/S23", "345/2/4", "R2,C0,M1,S6..11,B6..8,NM"}) {
    const Size size{300, 90};
    Bench bench(named(text), size, dice.topology());
    for (int round = 0; round < 30; ++round) {
      Grid& grid = dice.coin() ? bench.cells : bench.spare;
      if (round % 5 == 0) bench.engine->fill(grid, whole(size), {});
      if (dice.coin()) {
        bench.paste(grid, random_cells(dice.random, {9, 9}, 2, 0.5),
                    {dice.between(0, size.width), dice.between(0, size.height)});
      }
      if (round % 7 == 0) std::swap(bench.cells, bench.spare);
      bench.step_and_check(dice.between(0, 2));
    }
  }
}

TEST_P(CpuStepper, FillsEmptySpaceWhenBornWithNoNeighbours) {
  Bench bench({RangeRule{.range = 2, .birth = {0, 3}, .survival = {1, 9}}}, {70, 20},
              Topology::Plane);
  bench.step_and_check(3);
  EXPECT_GT(bench.read().population(), 0);
}

INSTANTIATE_TEST_SUITE_P(, CpuStepper, ::testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

}  // namespace
}  // namespace toruslife::testing_support
