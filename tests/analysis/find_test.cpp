#include "core/analysis/find.hpp"

#include <map>
#include <tuple>

#include "core/error.hpp"
#include "tests/analysis/drawing.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/reference.hpp"

namespace toruslife::testing_support {
namespace {

std::uint64_t squared_distance(const Bitmap& cells, Topology topology, Point at,
                               const Bitmap& pattern, int border) {
  std::uint64_t sum = 0;
  for (std::int64_t y = -border; y < pattern.size().height + border; ++y) {
    for (std::int64_t x = -border; x < pattern.size().width + border; ++x) {
      const int difference =
          state_at(cells, topology, at.x + x, at.y + y) - state_at(pattern, Topology::Plane, x, y);
      sum += difference * difference;
    }
  }
  return sum;
}

FindResult reference_find(const Bitmap& cells, Topology topology, const Bitmap& pattern,
                          const FindOptions& options) {
  std::map<std::tuple<std::int64_t, std::int64_t, std::int64_t>, Sighting> windows;
  const auto [width, height] = cells.size();
  for (int number = 0; number < (options.all_orientations ? 8 : 1); ++number) {
    const Bitmap turned = reference_orient(pattern, nth_orientation(number));
    const Size box = turned.size();
    if (box.width > width || box.height > height) continue;
    const Size corners = topology == Topology::Torus
                             ? cells.size()
                             : Size{width - box.width + 1, height - box.height + 1};
    for (std::int64_t y = 0; y < corners.height; ++y) {
      for (std::int64_t x = 0; x < corners.width; ++x) {
        const std::uint64_t sum =
            squared_distance(cells, topology, {x, y}, turned, options.dead_border ? 1 : 0);
        Sighting& best = windows.try_emplace({y, x, box.width}, Sighting{rect_at({x, y}, box), sum})
                             .first->second;
        best.squared_distance = std::min(best.squared_distance, sum);
      }
    }
  }
  FindResult result;
  for (const auto& [position, sighting] : windows) {
    result.exact += sighting.squared_distance == 0 ? 1 : 0;
    result.nearest.push_back(sighting);
  }
  std::ranges::stable_sort(result.nearest, {}, &Sighting::squared_distance);
  result.nearest.resize(std::min(options.top, result.nearest.size()));
  return result;
}

class Find : public EngineTest {
 protected:
  FindResult find(const Bitmap& cells, const Bitmap& pattern, const FindOptions& options = {},
                  Topology topology = Topology::Torus) {
    return find_pattern(engine(), engine().upload(cells), topology, pattern, options);
  }
};

TEST_P(Find, AgreesWithTheReference) {
  Dice dice(51);
  for (int round = 0; round < 120; ++round) {
    const int states = dice.one_of({2, 2, 2, 3, 20});
    const Size size = dice.size(640, 10);
    Bitmap cells = random_cells(dice.random, size, states, dice.one_of({0.0, 0.05, 0.5}));
    const Size box{dice.between(1, std::min(size.width, dice.one_of<std::int64_t>({5, 5, 40}))),
                   dice.between(1, std::min<std::int64_t>(size.height, 4))};
    const Bitmap pattern = random_cells(dice.random, box, states, 0.5);
    for (const Point at : {Point{-1, -1}, Point{dice.between(0, 640), dice.between(0, 10)}}) {
      plant(cells, at, pattern);
    }
    const FindOptions options{dice.coin(), dice.coin(), dice.one_of<std::size_t>({0, 1, 12, 900})};
    const Topology topology = dice.topology();

    const FindResult found = find(cells, pattern, options, topology);
    const FindResult expected = reference_find(cells, topology, pattern, options);
    ASSERT_EQ(found.exact, expected.exact) << round;
    ASSERT_EQ(found.nearest, expected.nearest) << round;
  }
}

TEST_P(Find, RanksAMatchOnTheSeamBeforeNearMatches) {
  Bitmap cells = alone_on({1001, 77}, glider(), {1000, 75});
  plant(cells, {510, 9}, drawing({"oo.", "..o", "oo."}));
  plant(cells, {126, 40}, drawing({".o.", "..o", "oo."}));
  const FindResult found = find(cells, glider(), {.top = 3});
  EXPECT_EQ(found.exact, 1U);
  EXPECT_EQ(found.nearest, (std::vector<Sighting>{
                               {{1000, 75, 3, 3}, 0}, {{126, 40, 3, 3}, 1}, {{510, 9, 3, 3}, 2}}));
  EXPECT_DOUBLE_EQ(found.nearest[2].distance(), std::sqrt(2.0));
  EXPECT_EQ(find(cells, glider(), {}, Topology::Plane).exact, 0U);
}

TEST_P(Find, CountsASymmetricPatternOnce) {
  const Bitmap block = drawing({"oo", "oo"});
  EXPECT_EQ(find(alone_on({20, 20}, block), block, {.all_orientations = true}).exact, 1U);
}

TEST_P(Find, CountsMillionsOfMatchesAndRanksTheFirst) {
  const FindResult found = find(Bitmap({4096, 4096}), Bitmap({5, 5}), {.top = 2});
  EXPECT_EQ(found.exact, 4096U * 4096);
  EXPECT_EQ(found.nearest, (std::vector<Sighting>{{{0, 0, 5, 5}, 0}, {{1, 0, 5, 5}, 0}}));
}

TEST_P(Find, RefusesPatternsThatCannotBeSought) {
  EXPECT_THROW(find(Bitmap({9, 9}), Bitmap()), InputError);
  EXPECT_THROW(find(Bitmap({9, 2}), glider()), InputError);
  EXPECT_THROW(find(Bitmap({400, 400}), Bitmap({257, 256})), InputError);
}

TEST_P(Find, StopsWhenCancelled) {
  const Progress cancel = [](double /*share_done*/) { throw Cancelled(); };
  const Grid grid = engine().make_grid({64, 64}, 1);
  EXPECT_THROW(find_pattern(engine(), grid, Topology::Torus, glider(), {}, cancel), Cancelled);
}

ON_EACH_ENGINE(Find);

}  // namespace
}  // namespace toruslife::testing_support
