// Operations that write cells. Each is called once for each (column, row) of a work space, in any
// order, on the host or on the device.
#pragma once

#include <cstdint>

#include "core/engine.hpp"
#include "kernels/ops/grid_view.hpp"

namespace toruslife {

/// SplitMix64's output function: a bijection in which each bit depends on every other.
TORUSLIFE_SHARED std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
  value = (value ^ value >> 27) * 0x94d049bb133111eb;
  return value ^ value >> 31;
}

/// 2^64 over the golden ratio: the step between the counters that are scrambled.
inline constexpr std::uint64_t kCounterStep = 0x9e3779b97f4a7c15;

/// Columns `begin` up to `end`, which do not cross the seam, of rows that may.
struct Strip {
  std::int64_t begin = 0;
  std::int64_t end = 0;
  std::int64_t top = 0;

  [[nodiscard]] TORUSLIFE_SHARED std::int64_t first_group() const { return begin >> kGroupBits; }
  [[nodiscard]] std::int64_t groups() const { return ceil_div(end, kGroupCells) - first_group(); }
};

/// Work space: the strip's groups and rows.
template <class Layout>
struct FillOp {
  static constexpr int kDensityBits = 16;

  GridView<Layout> grid;
  Strip strip;
  Fill::Kind kind;
  std::uint64_t key;      // The scrambled seed.
  std::uint32_t density;  // In 65536ths.

  /// Each bit of the density, from the lowest, ORs or ANDs in a fresh random word. That halves the
  /// chance of a live cell so far, and adds the bit's own half.
  [[nodiscard]] TORUSLIFE_SHARED std::uint64_t soup_word(std::int64_t word, std::int64_t y) const {
    if (density >> kDensityBits != 0) return ~std::uint64_t{0};
    const auto place = static_cast<std::uint64_t>(y << 30 | word << 4);
    std::uint64_t cells = 0;
    for (int bit = density == 0 ? kDensityBits : first_cell(density); bit < kDensityBits; ++bit) {
      const std::uint64_t random = scramble(key + (place + bit) * kCounterStep);
      cells = (density >> bit & 1) != 0 ? cells | random : cells & random;
    }
    return cells;
  }

  TORUSLIFE_SHARED void operator()(std::int64_t column, std::int64_t row) const {
    const std::int64_t group = strip.first_group() + column;
    const std::int64_t y = wrap(strip.top + row, grid.height);
    const Cells inside = Layout::encode(cells_between(group, strip.begin, strip.end));
    Cells live = 0;
    if (kind == Fill::Kind::Invert) {
      live = ~grid.occupied(group, y);
    } else if (kind == Fill::Kind::Soup) {
      live = Layout::encode(join_halves(soup_word(2 * group, y), soup_word(2 * group + 1, y)));
    }
    for (int plane = 0; plane < grid.planes; ++plane) {
      Cells& cells = grid.raw(plane, group, y);
      cells = (~inside == 0 ? Cells{0} : cells & ~inside) | (plane == 0 ? live & inside : Cells{0});
    }
  }
};

/// Work space: the strip's groups and rows.
template <class Layout>
struct PasteOp {
  GridView<Layout> to;
  Strip strip;
  GridView<Layout> from;
  Point source;  // The cell that lands on the strip's top left.
  Blend blend;
  int states;

  TORUSLIFE_SHARED void operator()(std::int64_t column, std::int64_t row) const {
    const std::int64_t group = strip.first_group() + column;
    const std::int64_t y = wrap(strip.top + row, to.height);
    const auto source_plane = [&](int plane) {
      const std::int64_t x = source.x + group * kGroupCells - strip.begin;
      return Layout::encode(from.read(plane, x, source.y + row, Topology::Torus));
    };

    const Cells lowest_plane = source_plane(0);
    Cells occupied = lowest_plane;
    // Compares each state with the highest allowed, from the lowest bit up.
    const int highest = states - 1;
    Cells too_high = highest % 2 == 0 ? lowest_plane : Cells{0};
    for (int plane = 1; plane < from.planes; ++plane) {
      const Cells bits = source_plane(plane);
      occupied |= bits;
      too_high = (highest >> plane & 1) != 0 ? too_high & bits : too_high | bits;
    }
    if (highest >> from.planes == 0) occupied &= ~too_high;

    const Cells inside = Layout::encode(cells_between(group, strip.begin, strip.end));
    Cells cleared = occupied;
    Cells written = occupied;
    switch (blend) {
      case Blend::Copy:
        cleared = ~Cells{0};
        break;
      case Blend::Or:
        break;
      case Blend::Xor:
        written &= ~to.occupied(group, y);
        break;
      case Blend::And:
        cleared = ~occupied;
        written = 0;
        break;
      case Blend::Erase:
        written = 0;
        break;
    }
    for (int plane = 0; plane < to.planes; ++plane) {
      Cells bits = lowest_plane;
      if (plane > 0) bits = plane < from.planes ? source_plane(plane) : Cells{0};
      Cells& cells = to.raw(plane, group, y);
      cells = (cells & ~(cleared & inside)) | (bits & written & inside);
    }
  }
};

/// Work space: one row of all the groups.
template <class From, class To>
struct ConvertOp {
  Cells* groups;

  TORUSLIFE_SHARED void operator()(std::int64_t index, std::int64_t /*row*/) const {
    groups[index] = To::encode(From::decode(groups[index]));
  }
};

/// Work space: the groups and rows of `to`.
template <class Layout>
struct FlipOp {
  GridView<Layout> to;
  GridView<Layout> from;
  Orientation orientation;

  TORUSLIFE_SHARED void operator()(std::int64_t group, std::int64_t y) const {
    const std::int64_t source_y = orientation.flip_y ? from.height - 1 - y : y;
    for (int plane = 0; plane < to.planes; ++plane) {
      if (orientation.flip_x) {
        const std::int64_t x = from.width - (group + 1) * kGroupCells;
        to.store(plane, group, y, mirror_cells(from.read(plane, x, source_y, Topology::Plane)));
      } else {
        to.raw(plane, group, y) = from.raw(plane, group, source_y);
      }
    }
  }
};

/// Turns 32 columns of 128 rows of `from` into one group of 32 rows of `to`, as four 32x32 blocks.
/// Work space: the bands of 32 rows of `to`, then its groups, so that neighbours read side by side.
template <class Layout>
struct TransposeOp {
  static constexpr int kBand = 32;

  GridView<Layout> to;
  GridView<Layout> from;
  Orientation orientation;

  TORUSLIFE_SHARED void operator()(std::int64_t band, std::int64_t group) const {
    for (int plane = 0; plane < to.planes; ++plane) {
      std::uint32_t blocks[4][kBand];
      for (int block = 0; block < 4; ++block) {
        transpose_block(plane, band, group * kGroupCells + block * kBand, blocks[block]);
      }
      for (int row = 0; row < kBand && band * kBand + row < to.height; ++row) {
        const std::int64_t y = band * kBand + row;
        to.store(plane, group, orientation.flip_y ? to.height - 1 - y : y,
                 join_quarters(blocks[0][row], blocks[1][row], blocks[2][row], blocks[3][row]));
      }
    }
  }

 private:
  TORUSLIFE_SHARED void transpose_block(int plane, std::int64_t band, std::int64_t left,
                                        std::uint32_t* rows) const {
    for (int row = 0; row < kBand; ++row) {
      const std::int64_t x = left + row;
      const std::int64_t source_y = orientation.flip_x ? to.width - 1 - x : x;
      const Cells cells = x < to.width ? from.load(plane, band / 4, source_y) : Cells{0};
      rows[row] = quarter(cells, static_cast<int>(band % 4));
    }
    TORUSLIFE_UNROLL
    for (int level = 0; level < 5; ++level) {
      TORUSLIFE_UNROLL
      for (int row = 0; row < kBand; ++row) {
        if ((row >> level & 1) == 0) trade_bits(rows[row], rows[row | 1 << level], 1 << level);
      }
    }
  }
};

}  // namespace toruslife
