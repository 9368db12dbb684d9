#include "core/formats/transfer.hpp"

#include "core/formats/read.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/reference.hpp"

namespace toruslife::testing_support {
namespace {

class Transfer : public EngineTest {};

TEST_P(Transfer, PlacesAndCapturesAcrossTheSeam) {
  Dice dice(1);
  for (int trial = 0; trial < 30; ++trial) {
    const Size size = dice.size(300, 1100);
    const int states = dice.one_of({2, 5});
    const Bitmap cells = random_cells(dice.random, dice.size(size.width, size.height), states,
                                      dice.one_of({0.001, 0.4}));
    const Point at{dice.between(-500, 500), dice.between(-2000, 2000)};
    Grid grid = engine().make_grid(size, cells.planes());
    place_pattern(engine(), grid, at, pattern_of(cells));

    const Bitmap placed = cells_of(grid);
    ASSERT_EQ(placed.population(), cells.population());
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
      for (std::int64_t x = 0; x < cells.size().width; ++x) {
        ASSERT_EQ(state_at(placed, Topology::Torus, at.x + x, at.y + y), cells.get(x, y));
      }
    }
    EXPECT_EQ(capture_region(engine(), grid, rect_at(at, cells.size())).to_bitmap(), cells);
    EXPECT_EQ(cells_of(upload_pattern(engine(), pattern_of(cells))), cells);
  }
}

// Large enough for empty squares to be passed over, and wider than one block.
TEST_P(Transfer, LosesNoLoneCellOfALargeSparseGrid) {
  const Size size{66'001, 4'201};
  Dice dice(2);
  std::vector<Point> points{{0, 0}, {511, 512}, {65'536, 511}, {size.width - 1, size.height - 1}};
  std::string text;
  while (points.size() < 60) {
    points.push_back({dice.between(0, size.width - 1), dice.between(0, size.height - 1)});
  }
  for (const Point point : points) {
    text += std::to_string(point.x) + " " + std::to_string(point.y) + "\n";
  }
  Grid grid = engine().make_grid(size, 1);
  place_pattern(engine(), grid, {}, parse_pattern(text));

  for (const Point corner : {Point{0, 0}, {-700, 3001}, {65'900, -1}}) {
    const Pattern captured = capture_region(engine(), grid, rect_at(corner, size));
    EXPECT_EQ(captured.cells.population(), points.size());
    for (const Point point : points) {
      const Point at{wrap(point.x - corner.x, size.width), wrap(point.y - corner.y, size.height)};
      EXPECT_EQ(captured.cells.read(rect_at(at, {1, 1})).get(0, 0), 1);
    }
  }
}

TEST_P(Transfer, CapturesAGridInGollysCoordinates) {
  Grid grid = engine().make_grid({5, 4}, 1);
  EXPECT_EQ(capture_grid(engine(), grid).size(), Size{});
  place_pattern(engine(), grid, {0, 1}, parse_pattern("x = 9, y = 9\n$b2o!"));
  const Pattern captured = capture_grid(engine(), grid);
  EXPECT_EQ(captured.position, (Point{-1, 0}));
  EXPECT_EQ(captured.size(), (Size{2, 1}));
}

ON_EACH_ENGINE(Transfer);

}  // namespace
}  // namespace toruslife::testing_support
