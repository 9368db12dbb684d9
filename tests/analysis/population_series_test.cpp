#include "core/analysis/population_series.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace toruslife {
namespace {

TEST(PopulationSeries, ALongRunKeepsItsEndsAndPeaksAndInventsNothing) {
  const auto population = [](std::uint64_t generation) -> std::uint64_t {
    if (generation == 12'345) return 9000;
    return generation == 400'001 ? 1 : 100 + generation * generation % 71;
  };
  PopulationSeries series;
  for (std::uint64_t generation = 7; generation <= 1'000'000; ++generation) {
    series.record({generation, population(generation)});
  }
  const auto points = series.points();
  EXPECT_LE(points.size(), PopulationSeries::kCapacity);
  EXPECT_EQ(points.front().generation, 7U);
  EXPECT_EQ(points.back().generation, 1'000'000U);
  EXPECT_EQ(series.nearest(12'345).population, 9000U);
  EXPECT_EQ(series.nearest(400'001).population, 1U);
  EXPECT_TRUE(std::ranges::is_sorted(points, {}, &PopulationPoint::generation));
  for (const PopulationPoint& point : points) {
    ASSERT_EQ(point.population, population(point.generation));
  }
}

TEST(PopulationSeries, GoingBackForgetsTheFuture) {
  PopulationSeries series;
  for (const PopulationPoint point : {PopulationPoint{0, 5}, {10, 6}, {20, 7}, {10, 8}}) {
    series.record(point);
  }
  EXPECT_EQ(series.csv(), "generation,population\n0,5\n10,8\n");
  EXPECT_EQ(series.nearest(4).generation, 0U);
  EXPECT_EQ(series.nearest(6).generation, 10U);
  EXPECT_EQ(series.nearest(99).generation, 10U);
}

}  // namespace
}  // namespace toruslife
