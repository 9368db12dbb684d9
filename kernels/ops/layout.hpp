// A row is stored as groups of 128 cells. Outside the step kernels, logic works on a group in
// linear order, where bit i is cell i; a layout converts between that and the stored order.
#pragma once

#include <bit>
#include <cstdint>

#include "kernels/ops/portable.hpp"

namespace toruslife {

using Cells = __uint128_t;
inline constexpr int kGroupCells = 128;
inline constexpr int kGroupBits = 7;

TORUSLIFE_SHARED std::uint64_t low_half(Cells cells) {
  return static_cast<std::uint64_t>(cells);
}

TORUSLIFE_SHARED std::uint64_t high_half(Cells cells) {
  return static_cast<std::uint64_t>(cells >> 64);
}

TORUSLIFE_SHARED Cells join_halves(std::uint64_t low, std::uint64_t high) {
  return Cells{high} << 64 | low;
}

TORUSLIFE_SHARED std::uint32_t quarter(Cells cells, int index) {
  return static_cast<std::uint32_t>(cells >> (32 * index));
}

TORUSLIFE_SHARED Cells join_quarters(std::uint32_t a, std::uint32_t b, std::uint32_t c,
                                     std::uint32_t d) {
  return join_halves(std::uint64_t{b} << 32 | a, std::uint64_t{d} << 32 | c);
}

TORUSLIFE_SHARED int count_cells(Cells cells) {
#ifdef __CUDA_ARCH__
  return __popcll(low_half(cells)) + __popcll(high_half(cells));
#else
  return std::popcount(low_half(cells)) + std::popcount(high_half(cells));
#endif
}

/// The lowest set bit's index; `cells` is not 0.
TORUSLIFE_SHARED int first_cell(Cells cells) {
  return count_cells((cells - 1) & ~cells);
}

/// The first `count` cells: none if it is negative, and all if it is above 128.
TORUSLIFE_SHARED Cells leading_cells(std::int64_t count) {
  if (count >= kGroupCells) return ~Cells{0};
  return count <= 0 ? Cells{0} : (Cells{1} << count) - 1;
}

/// The cells of group `group` that lie in columns `begin` up to `end`.
TORUSLIFE_SHARED Cells cells_between(std::int64_t group, std::int64_t begin, std::int64_t end) {
  return leading_cells(end - group * kGroupCells) & ~leading_cells(begin - group * kGroupCells);
}

/// 128 cells that start `offset` cells (0 to 127) into `first` and run on into `second`.
TORUSLIFE_SHARED Cells straddle(Cells first, Cells second, int offset) {
  return first >> offset | second << 1 << (kGroupCells - 1 - offset);
}

/// Trades the bits of `a` whose index has the bit `distance` set for those of `b` whose index has
/// it clear. It is the step that every bit transposition is made of.
TORUSLIFE_SHARED void trade_bits(std::uint32_t& a, std::uint32_t& b, int distance) {
  const std::uint32_t kept = ~0U / ((1U << distance) + 1);
  const std::uint32_t new_a = (a & kept) | (b << distance & ~kept);
  b = (a >> distance & kept) | (b & ~kept);
  a = new_a;
}

TORUSLIFE_SHARED Cells mirror_cells(Cells cells) {
  const auto mirror = [](std::uint64_t bits) -> std::uint64_t {
#ifdef __CUDA_ARCH__
    return __brevll(bits);
#else
    TORUSLIFE_UNROLL
    for (int level = 0; level < 3; ++level) {
      const int distance = 1 << level;
      const std::uint64_t kept = ~std::uint64_t{0} / ((1U << distance) + 1);
      bits = (bits & kept) << distance | (bits >> distance & kept);
    }
    return __builtin_bswap64(bits);
#endif
  };
  return join_halves(mirror(high_half(cells)), mirror(low_half(cells)));
}

/// The CPU engine's layout, and a Bitmap's.
struct LinearLayout {
  TORUSLIFE_SHARED static Cells decode(Cells stored) { return stored; }
  TORUSLIFE_SHARED static Cells encode(Cells cells) { return cells; }
};

/// The CUDA engine's layout: bit b of 32-bit word j is cell 4b + j, so that a cell's west and east
/// neighbours are at the same bit of another register.
struct InterleavedLayout {
  TORUSLIFE_SHARED static Cells decode(Cells stored) {
    std::uint32_t words[] = {quarter(stored, 0), quarter(stored, 1), quarter(stored, 2),
                             quarter(stored, 3)};
    TORUSLIFE_UNROLL
    for (int level = 0; level < 5; ++level) trade_level(words, level);
    return join_quarters(words[0], words[2], words[1], words[3]);
  }

  TORUSLIFE_SHARED static Cells encode(Cells cells) {
    std::uint32_t words[] = {quarter(cells, 0), quarter(cells, 2), quarter(cells, 1),
                             quarter(cells, 3)};
    TORUSLIFE_UNROLL
    for (int level = 4; level >= 0; --level) trade_level(words, level);
    return join_quarters(words[0], words[1], words[2], words[3]);
  }

 private:
  // Exchanges one bit of the index within a word with one bit of the word's number. Five of these
  // rotate the cell's seven-bit index by two places.
  TORUSLIFE_SHARED static void trade_level(std::uint32_t* words, int level) {
    const bool even = level % 2 == 0;
    trade_bits(words[0], words[even ? 1 : 2], 1 << level);
    trade_bits(words[even ? 2 : 1], words[3], 1 << level);
  }
};

}  // namespace toruslife
