// Each engine's operations other than stepping, against cell-by-cell versions.
#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/error.hpp"
#include "kernels/engines.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/reference.hpp"

namespace toruslife::testing_support {
namespace {

class GridOps : public EngineTest {
 protected:
  Dice dice{1};

  Bitmap any_cells(double density = 0.4) {
    return random_cells(dice.random, dice.size(400, 70), dice.one_of({2, 2, 3, 6, 256}), density);
  }
  Point anywhere() { return {dice.between(-500, 500), dice.between(-100, 100)}; }
  Rect region_within(Size size) {
    return rect_at(anywhere(), {dice.between(1, size.width), dice.between(1, size.height)});
  }
};

template <class Visit>
void for_each_cell(Size size, const Visit& visit) {
  for (std::int64_t y = 0; y < size.height; ++y) {
    for (std::int64_t x = 0; x < size.width; ++x) visit(x, y);
  }
}

void set_wrapped(Bitmap& cells, std::int64_t x, std::int64_t y, int state) {
  cells.set(wrap(x, cells.size().width), wrap(y, cells.size().height), state);
}

int blended(Blend blend, int under, int pasted) {
  if (blend == Blend::Copy) return pasted;
  if (pasted == 0) return blend == Blend::And ? 0 : under;
  if (blend == Blend::Or || (blend == Blend::Xor && under == 0)) return pasted;
  return blend == Blend::And ? under : 0;
}

TEST_P(GridOps, DownloadWrapsAroundTheGrid) {
  for (int round = 0; round < 60; ++round) {
    const Bitmap cells = any_cells();
    const Rect region = region_within(cells.size());
    Bitmap expected(region.size(), cells.planes());
    for_each_cell(region.size(), [&](std::int64_t x, std::int64_t y) {
      expected.set(x, y, state_at(cells, Topology::Torus, region.x + x, region.y + y));
    });
    ASSERT_EQ(engine().download(engine().upload(cells), region), expected) << round;
  }
}

TEST_P(GridOps, PasteBlendsAcrossTheSeam) {
  for (int round = 0; round < 300; ++round) {
    Bitmap expected = any_cells();
    const Bitmap source = any_cells();
    const Rect region = region_within({std::min(expected.size().width, source.size().width),
                                       std::min(expected.size().height, source.size().height)});
    const Point at = anywhere();
    const auto blend = static_cast<Blend>(round % 5);
    const int states = dice.one_of({2, 3, 4, 5, 100, 256});

    Grid grid = engine().upload(expected);
    engine().paste(grid, at, engine().upload(source), region, blend, states);
    for_each_cell(region.size(), [&](std::int64_t x, std::int64_t y) {
      int pasted = state_at(source, Topology::Torus, region.x + x, region.y + y);
      if (pasted >= states || pasted >> expected.planes() != 0) pasted = 0;
      const int under = state_at(expected, Topology::Torus, at.x + x, at.y + y);
      set_wrapped(expected, at.x + x, at.y + y, blended(blend, under, pasted));
    });
    ASSERT_EQ(cells_of(grid), expected) << round;
  }
}

TEST_P(GridOps, FillTouchesOnlyItsRegion) {
  const auto cpu = make_engine({.choice = EngineChoice::Cpu, .threads = 1});
  for (int round = 0; round < 90; ++round) {
    Bitmap expected = any_cells();
    const Rect region = region_within(expected.size());
    const Fill fill{static_cast<Fill::Kind>(round % 3), dice.random(), dice.one_of({0.5, 0.3})};
    // A soup's cell depends on neither the engine, the region nor the grid's size.
    Grid larger = cpu->make_grid({512, 80}, 1);
    cpu->fill(larger, whole(larger.size()), fill);
    const Bitmap soup = cpu->download(larger, whole(expected.size()));

    Grid grid = engine().upload(expected);
    engine().fill(grid, region, fill);
    for_each_cell(region.size(), [&](std::int64_t dx, std::int64_t dy) {
      const Point cell{region.x + dx, region.y + dy};
      int state = 0;
      if (fill.kind == Fill::Kind::Soup) state = state_at(soup, Topology::Torus, cell.x, cell.y);
      if (fill.kind == Fill::Kind::Invert) {
        state = state_at(expected, Topology::Torus, cell.x, cell.y) == 0 ? 1 : 0;
      }
      set_wrapped(expected, cell.x, cell.y, state);
    });
    ASSERT_EQ(cells_of(grid), expected) << round;
  }
}

TEST_P(GridOps, SoupHasItsDensityAndFollowsItsSeed) {
  Grid grid = engine().make_grid({1000, 1000}, 1);
  for (const double density : {0.0, 0.001, 0.3, 0.5, 0.99, 1.0}) {
    engine().fill(grid, whole(grid.size()), {Fill::Kind::Soup, 7, density});
    const double deviation = std::sqrt(1e6 * density * (1 - density));
    EXPECT_NEAR(engine().population(grid), 1e6 * density, 4 * deviation) << density;
  }
  Grid other = engine().make_grid(grid.size(), 1);
  engine().fill(grid, whole(grid.size()), {Fill::Kind::Soup, 7});
  engine().fill(other, whole(grid.size()), {Fill::Kind::Soup, 8});
  engine().paste(grid, {}, other, whole(grid.size()), Blend::Xor, 2);
  EXPECT_NEAR(engine().population(grid), 5e5, 2000);
}

TEST_P(GridOps, OrientsInAllEightWays) {
  for (int round = 0; round < 80; ++round) {
    const Bitmap cells = random_cells(dice.random, dice.size(300, 300), dice.one_of({2, 5}), 0.4);
    const Orientation orientation{(round & 1) != 0, (round & 2) != 0, (round & 4) != 0};
    Grid turned = engine().make_grid(oriented(cells.size(), orientation), cells.planes());
    engine().orient(turned, engine().upload(cells), orientation);
    ASSERT_EQ(cells_of(turned), reference_orient(cells, orientation)) << round;
  }
}

TEST_P(GridOps, MeasuresPopulationBoundsAndEquality) {
  for (int round = 0; round < 100; ++round) {
    Bitmap cells = any_cells(dice.one_of({0.0005, 0.01, 0.5}));
    const Grid grid = engine().upload(cells);
    EXPECT_EQ(engine().population(grid), cells.population());

    Point low{kMaxSide, kMaxSide};
    Point high{-1, -1};
    for_each_cell(cells.size(), [&](std::int64_t x, std::int64_t y) {
      if (cells.get(x, y) == 0) return;
      low = {std::min(low.x, x), std::min(low.y, y)};
      high = {std::max(high.x, x), std::max(high.y, y)};
    });
    const Rect bounds{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
    EXPECT_EQ(engine().bounds(grid), high.x < 0 ? std::nullopt : std::optional(bounds));

    Grid twin = engine().make_grid(grid.size(), grid.planes());
    engine().copy(twin, grid);
    EXPECT_TRUE(engine().equal(grid, twin));
    EXPECT_EQ(engine().hash(grid), engine().hash(twin));
    engine().fill(twin, rect_at(anywhere(), {1, 1}), {Fill::Kind::Invert});
    EXPECT_FALSE(engine().equal(grid, twin));
    EXPECT_NE(engine().hash(grid), engine().hash(twin));
  }
}

Sample reference_sample(const Bitmap& cells, Topology topology, const Viewport& view, Point index) {
  const Point first{view.first_cell(view.x + index.x), view.first_cell(view.y + index.y)};
  const Size block{view.first_cell(view.x + index.x + 1) - first.x,
                   view.first_cell(view.y + index.y + 1) - first.y};
  Sample sample;
  std::int64_t count = 0;
  for_each_cell(block, [&](std::int64_t dx, std::int64_t dy) {
    const int state = state_at(cells, topology, first.x + dx, first.y + dy);
    if (state == 0 || count++ > 0) return;
    sample.state = state;
    sample.trail = 255;
    for_each_cell({3, 3}, [&](std::int64_t i, std::int64_t j) {
      const bool live = state_at(cells, topology, first.x + dx + i - 1, first.y + dy + j - 1) == 1;
      if (view.count_neighbours && live && (i != 1 || j != 1)) ++sample.neighbours;
    });
  });
  sample.density = ceil_div(255 * count, block.width * block.height);
  return sample;
}

TEST_P(GridOps, SamplesAnyViewport) {
  for (int round = 0; round < 60; ++round) {
    const Size size{dice.between(300, 700), dice.between(300, 320)};
    const Bitmap cells =
        random_cells(dice.random, size, dice.one_of({2, 5}), dice.one_of({0.001, 0.4}));
    const Topology topology = dice.topology();
    const std::int64_t pitch = dice.one_of<std::int64_t>({4096, 5000, 30000, 1'150'000});
    const int side = pitch > 100'000 ? 3 : 50;
    const Point corner{dice.between(-side, 2), dice.between(-side, 2)};
    const Viewport view{corner.x, corner.y, side + 1, side, pitch, dice.coin()};

    std::vector<Sample> samples(static_cast<std::size_t>(view.width) * view.height);
    engine().sample(engine().upload(cells), topology, view, nullptr, 0)->copy_to_host(samples);
    for_each_cell({view.width, view.height}, [&](std::int64_t i, std::int64_t j) {
      ASSERT_EQ(samples[j * view.width + i], reference_sample(cells, topology, view, {i, j}))
          << "round " << round << " at " << i << ',' << j;
    });
  }
}

TEST_P(GridOps, TrailsFadeAndFollowAPan) {
  Bitmap cells({8, 8});
  cells.set(3, 2, 1);
  const auto before =
      engine().sample(engine().upload(cells), Topology::Torus, {0, 0, 8, 8}, nullptr, 0);
  const Grid empty = engine().make_grid({8, 8}, 1);
  std::vector<Sample> samples(64);
  engine().sample(empty, Topology::Torus, {1, 1, 8, 8}, before.get(), 55)->copy_to_host(samples);
  std::vector<Sample> expected(64);
  expected[1 * 8 + 2].trail = 200;
  EXPECT_EQ(samples, expected);
}

SearchResult reference_search(const Bitmap& cells, Topology topology,
                              const std::vector<Probe>& probes, std::size_t top) {
  SearchResult result;
  for_each_cell(cells.size(), [&](std::int64_t x, std::int64_t y) {
    std::uint64_t sum = 0;
    for (const Probe& probe : probes) {
      const int difference = state_at(cells, topology, x + probe.dx, y + probe.dy) - probe.state;
      sum += difference * difference;
    }
    result.exact += sum == 0 ? 1 : 0;
    result.nearest.push_back({{x, y}, sum});
  });
  std::ranges::stable_sort(result.nearest, {}, &Match::squared_distance);
  result.nearest.resize(std::min(top, result.nearest.size()));
  return result;
}

TEST_P(GridOps, SearchRanksByDistanceThenPosition) {
  for (int round = 0; round < 80; ++round) {
    const Bitmap cells = any_cells(dice.one_of({0.02, 0.5}));
    const Topology topology = dice.topology();
    const int states = dice.one_of({2, 1 << cells.planes(), 1 << cells.planes(), 7});
    std::vector<Probe> probes(dice.one_of({1, 4, 9, 70}));
    for (Probe& probe : probes) {
      probe = {static_cast<std::int32_t>(dice.between(-3, dice.one_of({5, 200}))),
               static_cast<std::int32_t>(dice.between(-1, 2)),
               static_cast<std::int32_t>(dice.between(0, states - 1))};
    }
    const auto top = dice.one_of<std::size_t>({0, 1, 10, 3000});
    const SearchResult found =
        engine().search(engine().upload(cells), topology, {1, 1}, probes, top, ignore_progress);
    const SearchResult expected = reference_search(cells, topology, probes, top);
    ASSERT_EQ(found.exact, expected.exact) << round;
    ASSERT_EQ(found.nearest, expected.nearest) << round;
  }
}

TEST_P(GridOps, SearchCopesWithMillionsOfLateMatches) {
  Grid grid = engine().make_grid({4096, 4096}, 1);
  engine().fill(grid, {0, 2000, 4096, 2096}, {Fill::Kind::Invert});
  const std::vector<Probe> probes{{0, 0, 1}};
  const SearchResult found =
      engine().search(grid, Topology::Torus, {1, 1}, probes, 2, ignore_progress);
  EXPECT_EQ(found.exact, 4096U * 2096);
  EXPECT_EQ(found.nearest, (std::vector<Match>{{{0, 2000}, 0}, {{1, 2000}, 0}}));
}

TEST_P(GridOps, RefusesImpossibleGridsAndCarriesOn) {
  EXPECT_THROW(std::ignore = engine().make_grid({0, 5}, 1), InputError);
  EXPECT_THROW(std::ignore = engine().make_grid({kMaxSide + 1, 5}, 1), InputError);
  EXPECT_THROW(std::ignore = engine().make_grid({kMaxSide, kMaxSide}, 8), OutOfMemory);
  EXPECT_EQ(engine().population(engine().make_grid({5, 5}, 1)), 0U);
}

ON_EACH_ENGINE(GridOps);

}  // namespace
}  // namespace toruslife::testing_support
