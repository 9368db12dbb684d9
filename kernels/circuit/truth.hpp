#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace toruslife {

/// A signal's value at each point, which is a combination of a network's variables; or a set of
/// points.
template <int kWords>
struct Truth {
  static constexpr int kPoints = 64 * kWords;

  std::array<std::uint64_t, kWords> words{};

  static Truth everywhere(bool value) {
    Truth truth;
    truth.words.fill(value ? ~std::uint64_t{0} : 0);
    return truth;
  }

  [[nodiscard]] bool at(unsigned point) const { return (words[point / 64] >> point % 64 & 1) != 0; }
  void add(unsigned point) { words[point / 64] |= std::uint64_t{1} << point % 64; }

  [[nodiscard]] bool any() const {
    std::uint64_t bits = 0;
    for (const std::uint64_t word : words) bits |= word;
    return bits != 0;
  }

  [[nodiscard]] int count() const {
    int points = 0;
    for (const std::uint64_t word : words) points += std::popcount(word);
    return points;
  }

  /// The set is not empty.
  [[nodiscard]] unsigned first() const {
    unsigned word = 0;
    while (words[word] == 0) ++word;
    return 64 * word + std::countr_zero(words[word]);
  }

  friend Truth operator&(Truth a, const Truth& b) {
    for (int word = 0; word < kWords; ++word) a.words[word] &= b.words[word];
    return a;
  }
  friend Truth operator^(Truth a, const Truth& b) {
    for (int word = 0; word < kWords; ++word) a.words[word] ^= b.words[word];
    return a;
  }
  friend Truth operator~(const Truth& a) { return a ^ everywhere(true); }

  /// The points where the signal has `value`.
  [[nodiscard]] Truth is(bool value) const { return *this ^ everywhere(!value); }
};

/// What a signal must be: 1 at the points `on` and 0 at the points `off`. Elsewhere it is free.
template <int kWords>
struct Goal {
  Truth<kWords> on;
  Truth<kWords> off;

  [[nodiscard]] Truth<kWords> points() const { return on ^ off; }
  [[nodiscard]] Goal within(const Truth<kWords>& part) const { return {on & part, off & part}; }
  /// No constant meets it.
  [[nodiscard]] bool mixed() const { return on.any() && off.any(); }
};

/// A gate's output.
template <int kWords>
Truth<kWords> evaluate(std::uint8_t table, const Truth<kWords>& a, const Truth<kWords>& b,
                       const Truth<kWords>& c) {
  const auto choose = [](std::uint64_t where, std::uint64_t one, std::uint64_t zero) {
    return zero ^ (where & (one ^ zero));
  };
  const auto entry = [table](int index) { return -std::uint64_t{table >> index & 1U}; };
  Truth<kWords> out;
  for (int word = 0; word < kWords; ++word) {
    const auto pair = [&](int index) {
      return choose(c.words[word], entry(index + 1), entry(index));
    };
    out.words[word] = choose(a.words[word], choose(b.words[word], pair(6), pair(4)),
                             choose(b.words[word], pair(2), pair(0)));
  }
  return out;
}

}  // namespace toruslife
