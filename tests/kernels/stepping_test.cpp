// Holds each engine's steppers to the plain reference.
#include <gtest/gtest.h>

#include "core/rules/random_rule.hpp"
#include "core/rules/rule_text.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/reference.hpp"

namespace toruslife::testing_support {
namespace {

Bitmap glider(Orientation heading = {}) {
  Bitmap cells({3, 3});
  for (const Point cell : {Point{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}})
    cells.set(cell.x, cell.y, 1);
  return reference_orient(cells, heading);
}

Rule random_range_rule(Dice& dice, Neighbourhood neighbourhood, int range) {
  RangeRule rule{.range = range, .neighbourhood = neighbourhood, .counts_middle = dice.coin()};
  int cells = 0;
  for (int dy = -range; dy <= range; ++dy) cells += 2 * reach(rule, dy) + 1;
  // Around the counts that random_cells() gives, so that a count that is one out shows.
  const int states = dice.one_of({2, 2, 3, 6});
  const int usual = states == 2 ? cells / 2 : cells * states / (4 * (states - 1));
  const auto near_usual = [&] { return static_cast<int>(dice.between(0, range)); };
  rule.birth = {std::max(usual - near_usual(), 1), usual + near_usual()};
  rule.survival = {std::max(usual - near_usual(), 0), usual + near_usual()};
  return {rule, states};
}

class Stepping : public EngineTest {
 protected:
  struct Board {
    Grid cells;
    Grid spare;
    std::unique_ptr<Stepper> stepper;
    std::uint64_t generation = 0;

    void step(std::uint64_t count) {
      stepper->reach_full_speed();
      stepper->step(cells, spare, generation, count);
      generation += count;
    }

    void step_singly(std::uint64_t count) {
      for (std::uint64_t done = 0; done < count; ++done) {
        static_cast<void>(cells.data_to_write());  // So that nothing is kept from the last step.
        step(1);
      }
    }
  };

  Board board(const Rule& rule, Size size, Topology topology) {
    const int planes = planes_for(rule.states);
    return {engine().make_grid(size, planes), engine().make_grid(size, planes),
            engine().make_stepper(rule, size, topology)};
  }

  void put(Board& on, Point at, const Bitmap& cells) {
    engine().paste(on.cells, at, engine().upload(cells), whole(cells.size()), Blend::Copy,
                   kMaxStates);
  }

  /// Steps a soup by each of the counts in turn.
  void check(Dice& dice, const Rule& rule, Size size, Topology topology,
             std::initializer_list<std::int64_t> counts) {
    SCOPED_TRACE(rule_text(rule, topology, size));
    Bitmap expected = random_cells(dice.random, size, rule.states, 0.5);
    Board stepped = board(rule, size, topology);
    put(stepped, {}, expected);
    stepped.generation = dice.between(0, 1);
    for (const std::int64_t count : counts) {
      expected = reference_step(expected, rule, topology, stepped.generation, count);
      stepped.step(count);
      ASSERT_EQ(cells_of(stepped.cells), expected) << "after " << count;
      ASSERT_EQ(engine().population(stepped.cells), expected.population());
    }
  }

  /// Steps a new soup by each of the counts in turn, for runs that the reference is too slow for.
  void check_against_single_steps(const Rule& rule, Size size, Topology topology,
                                  std::initializer_list<std::int64_t> counts) {
    SCOPED_TRACE(rule_text(rule, topology, size));
    Board at_once = board(rule, size, topology);
    Board singly = board(rule, size, topology);
    for (const std::int64_t count : counts) {
      engine().fill(at_once.cells, whole(size), {Fill::Kind::Soup, at_once.generation});
      engine().copy(singly.cells, at_once.cells);
      at_once.step(count);
      singly.step_singly(count);
      ASSERT_TRUE(engine().equal(at_once.cells, singly.cells)) << "after " << count;
    }
  }

  void check_sizes(Dice& dice, const Rule& rule, int sizes) {
    for (int round = 0; round < sizes && !HasFailure(); ++round) {
      const Size size = dice.coin() ? dice.size(700, 40) : dice.size(140, 200);
      check(dice, rule, size, round % 3 == 2 ? Topology::Plane : Topology::Torus,
            {1, dice.between(2, 40)});
    }
  }
};

TEST_P(Stepping, LifeOnAwkwardSizes) {
  Dice dice(1);
  check_sizes(dice, conway_life(), 60);
  for (const Topology topology : {Topology::Torus, Topology::Plane}) {
    for (const Size size : {Size{1, 1},
                            {2, 1},
                            {1, 300},
                            {128, 1},
                            {4096, 9},
                            {9000, 1},
                            {9000, 2},
                            {9000, 3},
                            {9000, 7}}) {
      check(dice, conway_life(), size, topology, {0, 1, 70});
    }
  }
}

TEST_P(Stepping, RandomTotalisticRules) {
  Dice dice(2);
  for (int seed = 0; seed < 8; ++seed) check_sizes(dice, random_totalistic_rule(seed), 3);
}

TEST_P(Stepping, RandomIsotropicAndMapRules) {
  Dice dice(3);
  for (int seed = 0; seed < 2; ++seed) {
    check_sizes(dice, random_isotropic_rule(seed), 3);
    BlockRule map;
    for (std::size_t block = 0; block < map.table.size(); ++block) map.table[block] = dice.coin();
    map.table[0] = seed == 1;
    check_sizes(dice, {map}, 3);
  }
}

TEST_P(Stepping, SmallNeighbourhoodsAndB0) {
  Dice dice(4);
  for (const char* text :
       {"B2/S34H", "B13/S012V", "B0123478/S01234678", "B017/S1", "B0/S", "B/S", "B/S012345678"}) {
    check_sizes(dice, parse_rule(text).rule, 3);
  }
}

TEST_P(Stepping, Generations) {
  Dice dice(5);
  for (const char* text : {"/2/3", "345/2/4", "23/34/5", "2345/34/25", "23/3/256"}) {
    check_sizes(dice, parse_rule(text).rule, 3);
  }
}

TEST_P(Stepping, LargerThanLife) {
  Dice dice(6);
  for (const Neighbourhood shape :
       {Neighbourhood::Moore, Neighbourhood::VonNeumann, Neighbourhood::Circular}) {
    for (const int range : {1, 2, 7}) {
      const Rule rule = random_range_rule(dice, shape, range);
      for (const Size size : {dice.size(300, 50), Size{128, 30}, Size{4200, 5}}) {
        check(dice, rule, size, dice.topology(), {1, 2});
      }
    }
    // Ranges past half a group and past whole groups, on grids that they wrap around.
    check(dice, random_range_rule(dice, shape, 65), {256, 3}, Topology::Torus, {1});
    check(dice, random_range_rule(dice, shape, 140), {301, 2}, Topology::Torus, {1});
    check(dice, random_range_rule(dice, shape, kMaxRange), {11, 3}, Topology::Torus, {1});
  }
}

// A torus paved with copies of a small one behaves as the small one does, so the reference can
// judge every cell of a grid that fills a GPU.
TEST_P(Stepping, LargeToriMatchTheSmallOnesThatPaveThem) {
  Dice dice(7);
  for (const char* text : {"B3/S23", "B017/S1", "345/2/4", "2345/2/256", "B2-a3/S12ce3",
                           "R3,C0,M1,S20..27,B22..25,NM", "R2,C0,M1,S8..12,B9..11,NC"}) {
    for (const Size copies : {Size{128, 90}, Size{121, 93}}) {
      const Rule rule = parse_rule(text).rule;
      SCOPED_TRACE(text);
      const Bitmap small = random_cells(dice.random, {67, 59}, rule.states, 0.5);
      const Size size{67 * copies.width, 59 * copies.height};
      const auto paved = [&](const Bitmap& cells) {
        Board row = board(rule, {size.width, 59}, Topology::Torus);
        for (std::int64_t x = 0; x < size.width; x += 67) put(row, {x, 0}, cells);
        Board all = board(rule, size, Topology::Torus);
        for (std::int64_t y = 0; y < size.height; y += 59) {
          engine().paste(all.cells, {0, y}, row.cells, whole(row.cells.size()), Blend::Copy,
                         kMaxStates);
        }
        return all;
      };
      const int count = std::holds_alternative<BlockRule>(rule.kind) ? 21 : 2;
      Board large = paved(small);
      large.step(count);
      const Bitmap expected = reference_step(small, rule, Topology::Torus, 0, count);
      EXPECT_TRUE(engine().equal(large.cells, paved(expected).cells)) << size.width;
    }
  }
}

TEST_P(Stepping, ManyGenerationsAtOnceEqualSingleOnes) {
  Dice dice(8);
  for (const Size size : {Size{1024, 1024},
                          {1000, 777},
                          {4096, 4096},
                          {9001, 7003},
                          {11391, 11003},
                          {14001, 13003}}) {
    for (const Topology topology : {Topology::Torus, Topology::Plane}) {
      check_against_single_steps(conway_life(), size, topology, {dice.between(66, 140)});
    }
  }
}

// Kernels keep their ghosts from one launch to the next. These rules carry any error at the speed
// of light, so a ghost that is kept a launch too long, or past an edit, shows.
TEST_P(Stepping, LongRunsAcrossAnOddSeamEqualSingleGenerations) {
  for (const char* text :
       {"B1357/S1357", "B0246/S1357", "1357/1357/3", "1357/1357/5", "1357/1357/40"}) {
    // These leave one cell, or all but one, past the width in a row's last group. Resident tiles
    // keep no ghosts, so the first is for the least card, and the others are too wide for any's.
    for (const Size size : {Size{4095, 300}, {700031, 11}, {700033, 11}}) {
      check_against_single_steps(parse_rule(text).rule, size, Topology::Torus, {260, 24, 24});
    }
  }
}

// Tiles that stay on the chip renew their halos from each other, at offsets that vary with the
// size. These rules carry any error at the speed of light.
TEST_P(Stepping, LongRunsAtAnySizeEqualSingleGenerations) {
  Dice dice(12);
  for (const char* text : {"B1357/S1357", "B0246/S1357", "1357/1357/3", "1357/1357/40"}) {
    for (const std::int64_t side : {40, 300, 700, 2000, 5000}) {
      const Size size{dice.between(side / 2, side), dice.between(side / 2, side)};
      for (const Topology topology : {Topology::Torus, Topology::Plane}) {
        check_against_single_steps(parse_rule(text).rule, size, topology,
                                   {dice.between(65, 130), dice.between(33, 64)});
      }
    }
  }
}

TEST_P(Stepping, RunsLongerThanOneLaunch) {
  check_against_single_steps(parse_rule("B0246/S1357").rule, {301, 199}, Topology::Torus,
                             {1, 17001});
}

TEST_P(Stepping, ShortStepsAcrossAnOddSeam) {
  Dice dice(10);
  // Errors cross these rules at a cell a generation, and steps of these lengths take turns at
  // different kernels.
  for (const std::int64_t width : {1, 127, 129, 895, 1921}) {
    for (const char* text : {"B1357/S1357", "1357/1357/3"}) {
      check(dice, parse_rule(text).rule, {width, 9}, Topology::Torus, {21, 21, 23, 1, 30, 11});
    }
  }
}

TEST_P(Stepping, BandsAndTilesTakeTurnsAtAnOddSeam) {
  for (const char* text : {"B1357/S1357", "1357/1357/3"}) {
    Board mixed = board(parse_rule(text).rule, {700031, 11}, Topology::Torus);
    Board singly = board(parse_rule(text).rule, {700031, 11}, Topology::Torus);
    engine().fill(mixed.cells, whole(mixed.cells.size()), {Fill::Kind::Soup, 5});
    engine().copy(singly.cells, mixed.cells);
    for (const int count : {21, 21, 1, 30, 3, 60}) {
      mixed.step(count);
      singly.step_singly(count);
      ASSERT_TRUE(engine().equal(mixed.cells, singly.cells)) << text << " after " << count;
    }
  }
}

TEST_P(Stepping, LongLargerThanLifeRunsAcrossAnOddSeam) {
  Dice dice(9);
  // Cells side with the minority, so these soups stay alive for several copies of the seam.
  check(dice, parse_rule("R16,C0,M1,S1..544,B1..544,NM").rule, {383, 7}, Topology::Torus, {2, 25});
  check(dice, parse_rule("R5,C3,M1,S1..45,B1..45,NM").rule, {383, 7}, Topology::Torus, {2, 76});
}

TEST_P(Stepping, IsExactBeforeItReachesFullSpeed) {
  // No other test compiles these rules. A large card keeps one size on the chip, and streams the
  // other.
  for (const auto& [text, size] : {std::pair{"B3567/S1458", Size{7001, 7003}},
                                   {"B01367/S0124", {7001, 7003}},
                                   {"B3567/S1457", {13001, 13003}},
                                   {"B01367/S0125", {13001, 13003}}}) {
    Board early = board(parse_rule(text).rule, size, Topology::Torus);
    Board late = board(parse_rule(text).rule, size, Topology::Torus);
    engine().fill(early.cells, whole(size), {Fill::Kind::Soup, 3});
    engine().copy(late.cells, early.cells);
    early.stepper->step(early.cells, early.spare, 0, 43);
    late.step(43);
    EXPECT_TRUE(engine().equal(early.cells, late.cells)) << text;
    early.generation = late.generation;
    for (Board* each : {&early, &late}) each->step(43);
    EXPECT_TRUE(engine().equal(early.cells, late.cells)) << text << ", once at full speed";
  }
}

TEST_P(Stepping, GlidersCrossTilesAndSeamsInEmptySpace) {
  for (const Size size : {Size{8192, 8192}, {8449, 8067}}) {
    Board sky = board(conway_life(), size, Topology::Torus);
    Board expected = board(conway_life(), size, Topology::Torus);
    std::int64_t lane = 0;
    // Each round edits the grid, and leaves old cells in the spare one.
    for (const Orientation heading :
         {Orientation{}, kFlipX, kFlipY, Orientation{false, true, true}}) {
      const Point way{heading.flip_x ? -1 : 1, heading.flip_y ? -1 : 1};
      engine().fill(sky.cells, whole(size), {});
      engine().fill(expected.cells, whole(size), {});
      for (int index = 0; index < 5; ++index, lane += 37) {
        const Point start{-way.x * (40 + lane), -way.y * 200};
        put(sky, start, glider(heading));
        put(expected, {start.x + 800 * way.x, start.y + 800 * way.y}, glider(heading));
      }
      for (const int count : {1, 1000, 7, 33, 2159}) sky.step(count);
      EXPECT_TRUE(engine().equal(sky.cells, expected.cells)) << size.width << " " << lane;
    }
  }
}

TEST_P(Stepping, ManyStatesSpreadAcrossAnOddSeamInEmptySpace) {
  Dice dice(11);
  const Rule rule = parse_rule("1357/1357/3").rule;
  const Bitmap seed = random_cells(dice.random, {20, 20}, rule.states, 0.5);
  // Nothing gets as far as the small torus's seam, so it holds the same cells as the large one.
  Board large = board(rule, {13001, 9003}, Topology::Torus);
  Board small = board(rule, {512, 512}, Topology::Torus);
  put(large, {-10, -10}, seed);
  put(small, {246, 246}, seed);
  for (Board* each : {&large, &small}) each->step(150);
  Board expected = board(rule, large.cells.size(), Topology::Torus);
  put(expected, {-256, -256}, cells_of(small.cells));
  EXPECT_TRUE(engine().equal(large.cells, expected.cells));
}

TEST_P(Stepping, GrowthFromAPointFillsTheGridAndDeathEmptiesIt) {
  // B1357/S1357 turns a cell into eight, 2^k cells away, in 2^k generations.
  const Size size{3000, 3000};
  Board board_of_copies = board(parse_rule("B1357/S1357").rule, size, Topology::Torus);
  put(board_of_copies, {5, 5}, glider());
  board_of_copies.step(2048);
  EXPECT_EQ(engine().population(board_of_copies.cells), 8 * 5);
  EXPECT_EQ(engine().download(board_of_copies.cells, {5 - 2048, 5 + 2048, 3, 3}), glider());

  Board dying = board(parse_rule("B/S4").rule, size, Topology::Plane);
  engine().fill(dying.cells, whole(size), {Fill::Kind::Soup, 1});
  dying.step(2001);
  EXPECT_EQ(engine().population(dying.cells), 0);
}

TEST_P(Stepping, CellsBeyondIndexTwoToThe32) {
  const Size size{65536 + 128, 65536 + 77};
  if (engine().free_memory() < 3 * Grid::bytes_for(size, 1)) GTEST_SKIP() << "needs 1.6 GB";
  Board huge = board(conway_life(), size, Topology::Torus);
  engine().fill(huge.cells, whole(size), {Fill::Kind::Soup, 9});
  constexpr int kCount = 9;
  const Rect corner{-150, -150, 200, 200};
  const Bitmap before = engine().download(huge.cells, corner);
  huge.step(kCount);

  // The window's edge spoils one more ring of its cells each generation.
  const Rect exact{kCount, kCount, corner.width - 2 * kCount, corner.height - 2 * kCount};
  const Grid window =
      engine().upload(reference_step(before, conway_life(), Topology::Plane, 0, kCount));
  EXPECT_EQ(
      engine().download(huge.cells, rect_at({corner.x + kCount, corner.y + kCount}, exact.size())),
      engine().download(window, exact));
}

INSTANTIATE_TEST_SUITE_P(, Stepping, ::testing::Values("cpu", "cuda", "cuda_least"),
                         [](const auto& engine_name) { return engine_name.param; });

}  // namespace
}  // namespace toruslife::testing_support
