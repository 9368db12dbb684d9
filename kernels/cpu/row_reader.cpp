#include "kernels/cpu/row_reader.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace toruslife {
namespace {

static_assert(std::endian::native == std::endian::little, "cell x must be in byte x / 8");

constexpr std::int64_t kDead = -1;  // For Piece::from.

/// The low `count` bits are the cells from `x`; the rest is rubbish.
std::uint64_t cells_from(const std::uint64_t* row, std::uint64_t x, std::uint64_t count) {
  const std::uint64_t* word = row + x / kWordCells;
  const std::uint64_t offset = x % kWordCells;
  const std::uint64_t cells = word[0] >> offset;
  return offset + count > kWordCells ? cells | word[1] << (kWordCells - offset) : cells;
}

}  // namespace

RowReader::RowReader(const HostView& grid, Topology topology, std::int64_t x, std::int64_t words)
    : grid_(grid), topology_(topology), words_(words) {
  for (std::int64_t to = 0; to < words * kWordCells;) {
    std::int64_t from = wrap(x + to, grid.width);
    std::int64_t count = grid.width - from;
    if (topology == Topology::Plane && from != x + to) {
      from = kDead;
      count = x + to < 0 ? -(x + to) : kWordCells;
    }
    // On a narrow torus each piece doubles the copy, where it would add only one more row's worth.
    const bool repeats = topology == Topology::Torus && grid.width < kWordCells && to >= grid.width;
    if (repeats) {
      from = to % grid.width;
      count = to - from;
    }
    count = std::min(count, words * kWordCells - to);
    if (!repeats && (from | to) % 8 == 0 && count >= kWordCells) {
      count -= count % 8;
      whole_bytes_.push_back({from, to, count});
    } else {
      count = std::min(count, kWordCells - to % kWordCells);
      loose_bits_.push_back({from, to, count, repeats});
    }
    to += count;
  }
}

void RowReader::read(int plane, std::int64_t y, std::uint64_t* out) const {
  const std::int64_t inside = wrap(y, grid_.height);
  if (topology_ == Topology::Plane && inside != y) {
    std::fill_n(out, words_, 0);
    return;
  }
  const std::uint64_t* row = row_words(grid_, plane, inside);
  for (const Piece& piece : whole_bytes_) {
    const char* from = reinterpret_cast<const char*>(row) + piece.from / 8;
    prefetch_below(grid_, inside, from, piece.count / 8);
    std::memcpy(reinterpret_cast<char*>(out) + piece.to / 8, from, piece.count / 8);
  }
  for (const Piece& piece : loose_bits_) {
    const std::uint64_t cells =
        piece.from == kDead ? 0 : cells_from(piece.repeats ? out : row, piece.from, piece.count);
    const std::uint64_t to = piece.to;
    const std::uint64_t mask = ~std::uint64_t{0} >> (kWordCells - piece.count) << to % kWordCells;
    std::uint64_t& word = out[to / kWordCells];
    word = (word & ~mask) | (cells << to % kWordCells & mask);
  }
}

}  // namespace toruslife
