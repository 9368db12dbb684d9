#include "core/analysis/axis.hpp"

#include <gtest/gtest.h>

namespace toruslife {
namespace {

std::string labels(const Axis& axis) {
  std::string text;
  for (const Axis::Tick& tick : axis.ticks) text += (text.empty() ? "" : " ") + tick.label;
  return text;
}

TEST(Axis, TicksAreRoundAndTheirLabelsDistinct) {
  EXPECT_EQ(labels(tight_axis(7, 1890, 4)), "0.5k 1k 1.5k");
  EXPECT_EQ(labels(tight_axis(5, 5, 4)), "5 6");
  EXPECT_EQ(labels(round_axis(30'012, 524'301, 4)), "0 200k 400k 600k");
  EXPECT_EQ(labels(round_axis(0, 0, 4)), "0 1");
  EXPECT_EQ(labels(round_axis(123'456'001, 123'456'002, 4)), "123,456,001 123,456,002");
  EXPECT_EQ(labels(round_axis(0, 4'294'967'296, 4)), "0 2G 4G 6G");
  EXPECT_EQ(labels(log_axis(30'012, 99'000, 4)), "10k 20k 50k 100k");
  EXPECT_EQ(labels(log_axis(0, 4'294'967'296, 4)), "1 1k 1M 1G");
}

TEST(Axis, PlacesValues) {
  EXPECT_DOUBLE_EQ(log_axis(10, 1000, 4).share_of(100), 0.5);
  EXPECT_DOUBLE_EQ(log_axis(0, 1000, 4).share_of(0), 0);
  const std::uint64_t late = 1'000'000'000'000'000'000;
  EXPECT_DOUBLE_EQ(tight_axis(late, late + 4, 4).share_of(late + 1), 0.25);
}

}  // namespace
}  // namespace toruslife
