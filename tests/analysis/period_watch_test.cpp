#include "core/analysis/period_watch.hpp"

#include <gtest/gtest.h>

#include "tests/support/dice.hpp"

namespace toruslife::testing_support {
namespace {

struct Outcome {
  std::uint64_t age = 0;
  std::uint64_t looks = 0;
  std::optional<std::uint64_t> distance;
};

/// Watches states that lead for `lead` generations into a cycle.
Outcome watch(std::uint64_t first, std::uint64_t lead, std::uint64_t period, std::uint64_t limit) {
  PeriodWatch watch(first, first + limit);
  Outcome outcome;
  while (!outcome.distance && watch.next_stop() <= first + limit) {
    const std::uint64_t age = outcome.age = watch.next_stop() - first;
    outcome.distance = watch.observe(first + age, age < lead ? age : lead + (age - lead) % period);
    ++outcome.looks;
  }
  return outcome;
}

TEST(PeriodWatch, NoticesAnyCycleByFourTimesItsFirstRepeat) {
  Dice dice(54);
  for (int round = 0; round < 1000; ++round) {
    const std::uint64_t lead = dice.between(0, dice.one_of({3, 300, 200'000}));
    const std::uint64_t period = dice.between(1, dice.one_of({3, 300, 200'000}));
    const Outcome outcome = watch(dice.between(0, 99), lead, period, 1'000'000);
    ASSERT_TRUE(outcome.distance) << lead << " " << period;
    EXPECT_EQ(*outcome.distance % period, 0U);
    EXPECT_LE(outcome.age, 4 * (lead + period) + 1024);
  }
}

TEST(PeriodWatch, UsesARunToItsEnd) {
  for (std::uint64_t period = 1; period < 3000; period += 7) {
    EXPECT_EQ(watch(5, 0, period, period).distance, period);
    EXPECT_FALSE(watch(5, 0, period, period - 1).distance);
    EXPECT_TRUE(watch(5, 777, period, 777 + period + 32).distance) << period;
  }
}

TEST(PeriodWatch, LooksAtFewGenerations) {
  EXPECT_LT(watch(0, kNever, 1, 1'000'000).looks, 6000U);
}

}  // namespace
}  // namespace toruslife::testing_support
