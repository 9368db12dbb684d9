#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

#include "core/geometry.hpp"

namespace toruslife::testing_support {

/// Seeded choices for property tests.
struct Dice {
  std::mt19937_64 random;

  explicit Dice(std::uint64_t seed) : random(seed) {}

  /// Both ends included.
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(random() % (high - low + 1));
  }
  bool coin() { return random() % 2 == 0; }

  template <class Item>
  Item one_of(std::initializer_list<Item> items) {
    return items.begin()[random() % items.size()];
  }

  /// Often tiny, or next to a multiple of a word.
  std::int64_t side(std::int64_t longest) {
    const std::int64_t length =
        one_of({between(1, 4), 64 * between(1, longest / 64 + 1) + between(-1, 1),
                between(1, longest), between(1, longest)});
    return length < longest ? length : longest;
  }
  Size size(std::int64_t widest, std::int64_t tallest) { return {side(widest), side(tallest)}; }
  Topology topology() { return coin() ? Topology::Torus : Topology::Plane; }
};

}  // namespace toruslife::testing_support
