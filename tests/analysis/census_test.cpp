#include "core/analysis/census.hpp"

#include <map>
#include <set>

#include "core/error.hpp"
#include "core/rules/rule_text.hpp"
#include "tests/analysis/drawing.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/reference.hpp"

namespace toruslife::testing_support {
namespace {

using Counts = std::map<std::string_view, std::uint64_t>;

Counts counts_of(const Census& census) {
  Counts counts;
  for (const CensusEntry& entry : census.entries) {
    if (entry.count > 0) counts[entry.object->name] = entry.count;
  }
  return counts;
}

/// The live cells that a chain of steps of up to `gap` reaches from (x, y), not wrapped.
std::vector<Probe> cluster_at(const Bitmap& cells, Topology topology, int x, int y, int gap) {
  constexpr std::size_t kLargerThanAnyObject = 100;
  std::vector<Probe> cluster{{x, y, 1}};
  for (std::size_t next = 0; next < std::min(cluster.size(), kLargerThanAnyObject); ++next) {
    for (int dy = -gap; dy <= gap; ++dy) {
      for (int dx = -gap; dx <= gap; ++dx) {
        const Probe cell{cluster[next].dx + dx, cluster[next].dy + dy, 1};
        if (state_at(cells, topology, cell.dx, cell.dy) == 0) continue;
        if (std::ranges::count(cluster, cell) == 0) cluster.push_back(cell);
      }
    }
  }
  return cluster;
}

/// Floods each cluster, the wide ones first, and takes it away if it is a known object.
Counts reference_census(Bitmap& cells, Topology topology) {
  Counts counts;
  const auto take = [&](const std::vector<Probe>& cluster) {
    const Shape shape = tight_shape(cluster);
    for (const LifeObject& object : life_objects()) {
      if (std::ranges::count(object.forms, shape) == 0) continue;
      ++counts[object.name];
      for (const Probe& cell : cluster) plant(cells, {cell.dx, cell.dy}, Bitmap({1, 1}));
    }
  };
  for (const int gap : {2, 1}) {
    for (int y = 0; y < cells.size().height; ++y) {
      for (int x = 0; x < cells.size().width; ++x) {
        if (cells.get(x, y) == 1) take(cluster_at(cells, topology, x, y, gap));
      }
    }
  }
  return counts;
}

class TakeCensus : public EngineTest {
 protected:
  Census census_of(const Grid& grid, Topology topology = Topology::Torus) {
    return take_census(engine(), grid, topology, conway_life());
  }

  Grid aged_soup(Size size, Topology topology, std::uint64_t seed, std::uint64_t generations) {
    Grid grid = engine().make_grid(size, 1);
    Grid spare = engine().make_grid(size, 1);
    engine().fill(grid, whole(size), {Fill::Kind::Soup, seed, 0.5});
    engine().make_stepper(conway_life(), size, topology)->step(grid, spare, 0, generations);
    return grid;
  }
};

TEST_P(TakeCensus, AgreesWithFloodingOnSoups) {
  Dice dice(53);
  for (int round = 0; round < 24; ++round) {
    const Topology topology = dice.topology();
    const Size size{dice.between(20, 520), dice.between(20, 70)};
    const Grid grid = aged_soup(size, topology, round, dice.between(30, 500));
    const Census census = census_of(grid, topology);
    Bitmap rest = cells_of(grid);
    EXPECT_EQ(census.population, rest.population());
    ASSERT_EQ(counts_of(census), reference_census(rest, topology)) << round;
    EXPECT_EQ(census.unaccounted, rest.population());
  }
}

TEST_P(TakeCensus, KnowsEachObjectInEveryPhaseAndOrientationOnTheSeam) {
  for (const LifeObject& object : life_objects()) {
    for (int number = 0; number < 8; ++number) {
      const Bitmap turned = reference_orient(bitmap_of(object.forms[0]), nth_orientation(number));
      Bitmap cells = alone_on({29, 23}, turned, {-1, -1});
      for (int phase = 0; phase < 4; ++phase) {
        const Census census = census_of(engine().upload(cells));
        ASSERT_EQ(counts_of(census), (Counts{{object.name, 1}})) << cells;
        ASSERT_EQ(census.unaccounted, 0U);
        cells = reference_step(cells, conway_life(), Topology::Torus, 0, 1);
      }
    }
  }
}

TEST_P(TakeCensus, AgreesWithFloodingInASmallPartOfAGrid) {
  Dice dice(56);
  for (int round = 0; round < 12; ++round) {
    const Bitmap ash = cells_of(aged_soup({60, 20}, Topology::Torus, round, 200));
    Bitmap cells = alone_on({dice.between(60, 64), 200}, ash, {0, dice.between(0, 180)});
    const Counts counts = counts_of(census_of(engine().upload(cells)));
    ASSERT_EQ(counts, reference_census(cells, Topology::Torus)) << round;
  }
}

TEST_P(TakeCensus, LeavesTouchingCellsUnaccounted) {
  const Bitmap cells = drawing({"oo..oo.", "oo..oo.", "......o"});
  const Census census = census_of(engine().upload(alone_on({16, 16}, cells)));
  EXPECT_EQ(counts_of(census), (Counts{{"block", 1}}));
  EXPECT_DOUBLE_EQ(census.unaccounted_share(), 5.0 / 9);
}

TEST_P(TakeCensus, LocatesTheCopiesOfAnObject) {
  Bitmap cells = alone_on({40, 30}, drawing({"ooo"}), {39, 5});
  plant(cells, {7, 2}, drawing({"o", "o", "o"}));
  plant(cells, {20, 20}, drawing({"oooo"}));
  const Grid grid = engine().upload(cells);
  const LifeObject& blinker = life_objects()[1];
  EXPECT_EQ(locate_object(engine(), grid, Topology::Torus, blinker, 9),
            (std::vector<Rect>{{39, 5, 3, 1}, {7, 2, 1, 3}}));
  EXPECT_EQ(locate_object(engine(), grid, Topology::Torus, blinker, 1).size(), 1U);
}

TEST_P(TakeCensus, ASettledSoupHasThePublishedAsh) {
  const Census census = census_of(aged_soup({1536, 1536}, Topology::Torus, 1, 12'000));
  EXPECT_NEAR(static_cast<double>(census.population) / (1536 * 1536), 0.0287, 0.0006);
  const auto name = [&](int rank) { return census.entries[rank].object->name; };
  EXPECT_EQ((std::set{name(0), name(1)}), (std::set<std::string_view>{"block", "blinker"}));
  EXPECT_EQ(name(2), "beehive");
  Counts counts = counts_of(census);
  EXPECT_GT(counts["beehive"], 3 * counts["loaf"]);
  EXPECT_LT(census.unaccounted_share(), 0.02);
}

ON_EACH_ENGINE(TakeCensus);

TEST(LifeObjects, HaveTheirPublishedPopulations) {
  Counts populations;
  for (const LifeObject& object : life_objects()) {
    populations[object.name] = object.forms[0].cells.size();
  }
  EXPECT_EQ(populations, (Counts{{"block", 4},
                                 {"blinker", 3},
                                 {"beehive", 6},
                                 {"glider", 5},
                                 {"loaf", 7},
                                 {"boat", 5},
                                 {"ship", 6},
                                 {"tub", 4},
                                 {"pond", 8},
                                 {"long boat", 7},
                                 {"toad", 6},
                                 {"ship-tie", 12},
                                 {"beacon", 8},
                                 {"barge", 6},
                                 {"half-bakery", 14},
                                 {"mango", 8},
                                 {"eater 1", 7},
                                 {"pulsar", 48},
                                 {"long barge", 8},
                                 {"aircraft carrier", 6},
                                 {"lightweight spaceship", 9}}));
}

TEST(LifeObjects, AreCountedOnlyUnderRulesThatTheyLiveIn) {
  std::set<std::string_view> names;
  for (const LifeObject* object : census_objects(parse_rule("B36/S23").rule)) {
    names.insert(object->name);
  }
  EXPECT_TRUE(names.contains("glider"));
  EXPECT_FALSE(names.contains("ship"));  // Its middle has six neighbours.
  EXPECT_THROW(census_objects(parse_rule("B2/S").rule), InputError);
  EXPECT_THROW(census_objects(parse_rule("23/3/3").rule), InputError);
}

}  // namespace
}  // namespace toruslife::testing_support
