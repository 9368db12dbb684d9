#include "core/world/world.hpp"

#include "core/formats/read.hpp"
#include "core/world/plan.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/world/fragile_engine.hpp"
#include "tests/world/model.hpp"

namespace toruslife::testing_support {
namespace {

class Tools : public EngineTest {};

TEST_P(Tools, MatchTheModelAtTheSeamAndOnOddSizes) {
  Dice dice(1);
  for (int round = 0; round < 400; ++round) {
    const Start start = random_start(dice);
    World world(engine(), start);
    ModelWorld model = *applied({}, start, engine());
    for (int edit = 0; edit < 10; ++edit) {
      const Command command = random_command(dice, model);
      if (const auto next = applied(model, command, engine())) {
        model = *next;
        world.apply(command);
      } else {
        ASSERT_THROW(world.apply(command), InputError);
      }
      ASSERT_EQ(model_of(world), model) << command_name(command) << " in round " << round;
      ASSERT_EQ(world.population(), model.cells.population());
    }
  }
}

TEST_P(Tools, LongStrokesAndWideBrushesMatchTheModel) {
  for (const Topology topology : {Topology::Torus, Topology::Plane}) {
    World world(engine(), Start{.topology = topology, .size = {2501, 1303}});
    for (const Stroke& stroke : {Stroke{{{-700, 1500}, {2900, -90}, {2400, 2600}}, 3},
                                 Stroke{{{2490, 5}, {2493, 4}}, 301}}) {
      const ModelWorld expected = *applied(model_of(world), stroke, engine());
      world.apply(stroke);
      EXPECT_EQ(model_of(world), expected);
    }
  }
}

TEST_P(Tools, SymmetricSoupsEqualTheirImagesAndKeepTheDensity) {
  using enum Symmetry;
  const std::vector<std::pair<Symmetry, std::vector<Orientation>>> cases{
      {LeftRight, {kFlipX}},
      {TopBottom, {kFlipY}},
      {BothAxes, {kFlipX, kFlipY}},
      {HalfTurn, {{false, true, true}}},
      {QuarterTurn, {kRotateClockwise}},
      {Diagonal, {kTranspose}},
      {Full, {kTranspose, kFlipX, kRotateClockwise}}};
  for (const auto& [symmetry, images] : cases) {
    for (const std::int64_t side : {300, 301}) {
      World world(engine(), Start{.size = {side, side}});
      world.apply(FillSoup{std::nullopt, {7, 0.3}, symmetry});
      const Bitmap cells = cells_of(world.grid());
      for (const Orientation image : images) EXPECT_EQ(reference_orient(cells, image), cells);
      EXPECT_NEAR(static_cast<double>(cells.population()) / (side * side), 0.3, 0.02);
    }
  }
}

TEST_P(Tools, FourQuarterTurnsOfASelectionLeaveItWhereItWas) {
  World world(engine(), Start{.size = {30, 30}});
  Rect region{27, 4, 8, 3};
  world.apply(FillSoup{region, {3}});
  const ModelWorld before = model_of(world);
  for (int turn = 0; turn < 4; ++turn) {
    world.apply(Transform{region, kRotateClockwise});
    region = transformed_region(region, kRotateClockwise);
  }
  EXPECT_EQ(model_of(world), before);
}

TEST_P(Tools, SayWhenCellsAreDropped) {
  World world(engine(), Start{.rule = parse_rule("/2/3").rule, .size = {20, 20}});
  world.apply(Stroke{{{0, 0}, {4, 0}}, 1, 1});
  world.apply(Stroke{{{0, 1}, {2, 1}}, 1, 2});
  EXPECT_TRUE(world.apply(Configure{.size = Size{5, 5}}).empty());
  EXPECT_EQ(world.population(), 8);
  EXPECT_EQ(world.apply(Configure{.rule = conway_life()}).at(0),
            "dropped 3 cells in states that this rule lacks; Undo restores the grid");
  EXPECT_EQ(world.apply(Configure{.size = Size{4, 5}}).at(0),
            "dropped 1 cell outside the new size; Undo restores the grid");
}

TEST_P(Tools, BoundsAndShrinkingKeepAPatternOnTheSeamWhole) {
  World world(engine(), {.size = {1025, 700}});
  world.apply(Stroke{{{-2, -3}, {3, 2}}});
  EXPECT_EQ(world.bounds(), (Rect{1023, 697, 6, 6}));
  EXPECT_TRUE(world.apply(Configure{.size = Size{64, 6}}).empty());
  EXPECT_EQ(world.bounds(), (Rect{29, 0, 6, 6}));
  EXPECT_EQ(world.population(), 6U);
}

TEST_P(Tools, UseTwoGridsAndDownloadNothing) {
  FragileEngine counted(engine());
  Dice dice(2);
  World world(counted, random_start(dice));
  for (int edit = 0; edit < 300; ++edit) {
    const Command command = random_command(dice, {cells_of(world.grid()), world.rule()});
    try {
      world.apply(command);
    } catch (const InputError&) {
      continue;
    }
    ASSERT_EQ(counted.bytes_in_use, 2 * world.grid().bytes());
  }
  EXPECT_EQ(counted.cells_downloaded, 0);
}

TEST_P(Tools, ChangeNothingWhenMemoryRunsOut) {
  FragileEngine tight(engine());
  Dice dice(3);
  World world(tight, random_start(dice));
  int refused = 0;
  for (int edit = 0; edit < 1500; ++edit) {
    const ModelWorld before = model_of(world);
    const Command command = random_command(dice, before);
    const std::optional<ModelWorld> expected = applied(before, command, engine());
    if (!expected) continue;
    tight.capacity = 2 * world.grid().bytes() + dice.between(0, 2000);
    try {
      world.apply(command);
      ASSERT_EQ(model_of(world), *expected);
    } catch (const OutOfMemory&) {
      ++refused;
      world.advance(1);
      ASSERT_EQ(model_of(world), stepped(before, 1)) << command_name(command);
    }
  }
  EXPECT_GT(refused, 50);
}

ON_EACH_ENGINE(Tools);

class Worlds : public EngineTest {};

TEST_P(Worlds, AdvanceAsTheReferenceDoes) {
  Dice dice(4);
  for (int round = 0; round < 30; ++round) {
    World world(engine(), random_start(dice));
    const ModelWorld before = model_of(world);
    const std::uint64_t count = dice.between(0, 40);
    World copy = world.clone();
    copy.advance(count);
    ASSERT_EQ(model_of(copy), stepped(before, count));
    ASSERT_EQ(model_of(world), before);
  }
}

TEST_P(Worlds, ComeBackFromTheirOwnPattern) {
  Dice dice(5);
  for (int round = 0; round < 100; ++round) {
    World world(engine(), random_start(dice));
    world.advance(2);
    const World again(engine(), plan_world({}, std::make_shared<Pattern>(world.to_pattern())));
    ASSERT_EQ(model_of(again), model_of(world));
  }
}

TEST_P(Worlds, StayWhenALoadIsCancelled) {
  World world(engine(), Start{.size = {64, 64}, .soup = Soup{1}});
  const ModelWorld before = model_of(world);
  for (const Size size : {Size{64, 64}, Size{99, 20}}) {
    const Start load = plan_world({.size = size}, std::make_shared<Pattern>(parse_pattern("3o!")));
    EXPECT_THROW(world.apply(load, [](double) { throw Cancelled(); }), Cancelled);
    EXPECT_EQ(model_of(world), before);
  }
}

ON_EACH_ENGINE(Worlds);

Start plan(const char* text, const WorldOptions& options = {}) {
  return plan_world(options, std::make_shared<Pattern>(parse_pattern(text)));
}

TEST(Plan, TheSizeComesFromTheOptionThenTheSuffixThenThePattern) {
  const char* file = "x = 3, y = 1, rule = B36/S23:P30,20\n3o!";
  EXPECT_EQ(plan(file).size, (Size{30, 20}));
  EXPECT_EQ(plan(file, {.size = Size{9, 8}}).size, (Size{9, 8}));
  EXPECT_EQ(plan(file, {.rule = parse_rule("B3/S23:T12,11")}).size, (Size{12, 11}));
  const Start other_rule = plan(file, {.rule = parse_rule("B3/S23")});
  EXPECT_EQ(other_rule.rule, conway_life());
  EXPECT_EQ(other_rule.topology, Topology::Plane);
  EXPECT_EQ(plan("3o!").size, (Size{1024, 1024}));
  EXPECT_EQ(plan("4000o!").size, (Size{6016, 1024}));
}

TEST(Plan, KeepsGollysCoordinates) {
  EXPECT_EQ(plan("#CXRLE Pos=-2,1\nx = 3, y = 1, rule = B3/S23:T5,4\n3o!").at, (Point{0, 3}));
  EXPECT_EQ(plan("x = 3, y = 1, rule = B3/S23:T5,4\n3o!").at, (Point{1, 2}));
  const Start off_centre = plan("#CXRLE Pos=900,0\nx = 3, y = 1\n3o!");
  EXPECT_EQ(to_golly(off_centre.at, off_centre.size), (Point{900, 0}));
  EXPECT_TRUE(off_centre.notices.empty());
}

TEST(Plan, NeverClips) {
  EXPECT_THROW(plan("x = 6, y = 1, rule = B3/S23:T5,5\n6o!"), PatternTooLarge);
  EXPECT_THROW(plan("x = 2, y = 1, rule = /2/3\nAB!", {.rule = parse_rule("B3/S23")}), InputError);
  // Only a dead margin may hang over the edge.
  EXPECT_EQ(plan("x = 50, y = 1, rule = B3/S23:P5,5\n3o!").at, (Point{1, 2}));
  const Start moved = plan("#CXRLE Pos=1,0\nx = 3, y = 1, rule = B3/S23:P5,5\n3o!");
  EXPECT_EQ(moved.at, (Point{1, 2}));
  EXPECT_EQ(moved.notices.size(), 1);
}

TEST(BatchSizer, FillsTheTimeWithWholeStrides) {
  BatchSizer sizer;
  const Size huge{65536, 65536};
  EXPECT_EQ(sizer.next(World::kShortBatch, 8, huge), 1);
  sizer.record(8, Seconds(8 * 0.00008));
  EXPECT_EQ(sizer.next(World::kShortBatch, 8, huge), 48);
  sizer.record(1, Seconds(0.0047));  // A card ten times slower.
  EXPECT_EQ(sizer.next(World::kShortBatch, 8, huge), 8);
  sizer.record(1, Seconds(0.009));
  EXPECT_EQ(sizer.next(World::kShortBatch, 8, huge), 4);
  sizer.record(1, Seconds(0.1));
  EXPECT_EQ(sizer.next(World::kShortBatch, 8, huge), 1);
  sizer.record(8, Seconds(0));
  EXPECT_EQ(sizer.next(World::kShortBatch, 8, huge), 256);
}

}  // namespace
}  // namespace toruslife::testing_support
