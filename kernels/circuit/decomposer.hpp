#pragma once

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "kernels/circuit/gate_finder.hpp"

namespace toruslife {

/// Builds gates for a goal from the top down, after Matthew Kwan's search for DES S-boxes: try one
/// gate, then two, and otherwise split the points in halves. Each part is free at the others'
/// points, and may use the gates built for them.
template <int kWords>
class Decomposer {
 public:
  Decomposer(int variables, Chooser& chooser)
      : network_(variables, 0), usable_(variables), chooser_(chooser), finder_(chooser) {
    std::ranges::iota(usable_, 0);
  }

  Network<kWords> build(const Goal<kWords>& goal) {
    meet(goal);
    return network_;
  }

 private:
  // A gate or two can absorb about this many points.
  static constexpr int kFewPoints = 24;
  static constexpr std::size_t kPairsToTry = 16;
  static constexpr int kNoisePercent = 8;  // So that each try differs.

  /// Two inputs of a top gate, and how many points they leave to the third.
  struct Pair {
    int points_left = 0;
    std::uint32_t tie_break = 0;
    Signal a = 0;
    Signal b = 0;
    auto operator<=>(const Pair&) const = default;
  };

  Signal meet(const Goal<kWords>& goal) {
    if (const auto gate = finder_.find(network_, usable_, goal)) return add(*gate);
    const int points = goal.points().count();
    if (points <= 2 * kFewPoints) {
      const std::vector<Pair> pairs = best_pairs(goal);
      for (const Pair& pair : pairs) {
        if (const auto third = third_in_one_gate(goal, pair.a, pair.b)) {
          return add_top(goal, pair.a, pair.b, *third);
        }
      }
      const Pair& best = pairs.front();
      if (best.points_left < points &&
          (points <= kFewPoints || 4 * best.points_left <= 3 * points)) {
        return add_top(goal, best.a, best.b, meet(remainder(goal, best.a, best.b, 0)));
      }
    }
    const Signal selector = best_selector(goal);
    const Signal half = meet(goal.within(network_.value(selector).is(chooser_.one_in(2))));
    const auto third = third_in_one_gate(goal, selector, half);
    return add_top(goal, selector, half, third ? *third : meet(remainder(goal, selector, half, 0)));
  }

  [[nodiscard]] Goal<kWords> remainder(const Goal<kWords>& goal, Signal a, Signal b,
                                       unsigned inverted) const {
    return GateFinder<kWords>::remainder(goal, network_.value(a), network_.value(b), inverted);
  }

  std::optional<Signal> third_in_one_gate(const Goal<kWords>& goal, Signal a, Signal b) {
    std::vector<Truth<kWords>> tried;
    for (unsigned inverted = 0; inverted < 8; ++inverted) {
      const Goal<kWords> rest = remainder(goal, a, b, inverted);
      const auto same = [&rest](const Truth<kWords>& on) {
        return on.words == rest.on.words || on.words == rest.off.words;
      };
      if (std::ranges::any_of(tried, same)) continue;
      tried.push_back(rest.on);
      if (const auto gate = finder_.find(network_, usable_, rest)) return add(*gate);
    }
    return {};
  }

  std::vector<Pair> best_pairs(const Goal<kWords>& goal) {
    std::vector<Pair> pairs;
    for (const Signal a : usable_) {
      for (const Signal b : usable_) {
        if (a >= b) continue;
        pairs.push_back({remainder(goal, a, b, 0).points().count(), chooser_.below(1 << 16), a, b});
      }
    }
    const auto end = pairs.begin() + std::min(kPairsToTry, pairs.size());
    std::partial_sort(pairs.begin(), end, pairs.end());
    pairs.erase(end, pairs.end());
    return pairs;
  }

  /// Splits the points evenly, and best of all into halves that are mostly on or mostly off.
  Signal best_selector(const Goal<kWords>& goal) {
    const int unsplit = goal.on.count() * goal.off.count();
    std::pair best{std::numeric_limits<std::uint32_t>::max(), Signal{}};
    for (const Signal signal : usable_) {
      int confused = 0;
      for (const bool side : {false, true}) {
        const Goal<kWords> half = goal.within(network_.value(signal).is(side));
        confused += half.on.count() * half.off.count();
      }
      if (confused == unsplit) continue;
      best = std::min(best, {confused * (100 + chooser_.below(kNoisePercent)), signal});
    }
    return best.second;
  }

  Signal add_top(const Goal<kWords>& goal, Signal a, Signal b, Signal c) {
    return add(finder_.fit(network_, {a, b, c}, goal));
  }

  Signal add(const Gate& gate) { return usable_.emplace_back(network_.add(gate)); }

  Network<kWords> network_;
  Signals usable_;
  Chooser& chooser_;
  GateFinder<kWords> finder_;
};

}  // namespace toruslife
