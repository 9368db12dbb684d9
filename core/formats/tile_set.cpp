#include "core/formats/tile_set.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/formats/limits.hpp"

namespace toruslife {
namespace {

constexpr Size kTileSize{TileSet::kSide, TileSet::kSide};

/// `tile` holds a live cell.
Rect bounds_in(const Bitmap& tile) {
  static_assert(TileSet::kRowWords == 2);
  std::array<std::uint64_t, 2> columns{};
  std::int64_t top = TileSet::kSide;
  std::int64_t bottom = 0;
  for (int plane = 0; plane < tile.planes(); ++plane) {
    for (std::int64_t y = 0; y < TileSet::kSide; ++y) {
      const auto row = tile.row(plane, y);
      if ((row[0] | row[1]) == 0) continue;
      columns = {columns[0] | row[0], columns[1] | row[1]};
      top = std::min(top, y);
      bottom = std::max(bottom, y + 1);
    }
  }
  const int left =
      columns[0] != 0 ? std::countr_zero(columns[0]) : 64 + std::countr_zero(columns[1]);
  const int right =
      columns[1] != 0 ? 128 - std::countl_zero(columns[1]) : 64 - std::countl_zero(columns[0]);
  return {left, top, right - left, bottom - top};
}

/// ORs `tile` into `to`, with its corner at `at`. Bits that land in the padding stay there.
void overlay(Bitmap& to, Point at, const Bitmap& tile) {
  const std::int64_t first_word = at.x >> 6;
  const int shift = static_cast<int>(at.x & 63);
  const std::int64_t words = to.row_words();
  const std::int64_t bottom = std::min(TileSet::kSide, to.size().height - at.y);
  for (int plane = 0; plane < tile.planes(); ++plane) {
    for (std::int64_t y = std::max<std::int64_t>(0, -at.y); y < bottom; ++y) {
      const auto from = tile.row(plane, y);
      const auto row = to.row(plane, at.y + y);
      std::uint64_t carry = 0;
      for (std::int64_t index = 0; index <= TileSet::kRowWords; ++index) {
        const std::uint64_t bits = index < TileSet::kRowWords ? from[index] : 0;
        const std::int64_t word = first_word + index;
        if (word >= 0 && word < words) row[word] |= bits << shift | carry;
        carry = bits >> 1 >> (63 - shift);
      }
    }
  }
}

void clear_padding(Bitmap& cells) {
  const std::int64_t width = cells.size().width;
  for (int plane = 0; plane < cells.planes(); ++plane) {
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
      std::uint64_t kept = (std::uint64_t{1} << (width % 64)) - 1;
      for (std::uint64_t& word : cells.row(plane, y).subspan(width / 64)) {
        word &= std::exchange(kept, 0);
      }
    }
  }
}

}  // namespace

Bitmap& TileSet::tile(Key key) {
  const auto place = tiles_.lower_bound(key);
  if (place != tiles_.end() && place->first == key) return place->second;
  if (tiles_.size() % 1024 == 0) {
    check_pattern_bytes(static_cast<double>(tiles_.size() * kPlaneBytes * planes_));
  }
  return tiles_.emplace_hint(place, key, Bitmap(kTileSize, planes_))->second;
}

void TileSet::widen(int planes) {
  if (planes <= planes_) return;
  check_pattern_bytes(static_cast<double>(tiles_.size() * kPlaneBytes * planes));
  for (auto& [key, tile] : tiles_) {
    Bitmap wider(kTileSize, planes);
    std::ranges::copy(tile.words(), wider.words().begin());
    tile = std::move(wider);
  }
  planes_ = planes;
}

void TileSet::add(Point at, const Bitmap& cells) {
  for (std::int64_t top = 0; top < cells.size().height;) {
    const std::int64_t first_row = (at.y + top) & (kSide - 1);
    const std::int64_t rows = std::min(kSide - first_row, cells.size().height - top);
    for (std::int64_t word = 0; word < cells.row_words(); word += kRowWords) {
      Bitmap* target = nullptr;
      for (int plane = 0; plane < planes_; ++plane) {
        for (std::int64_t y = 0; y < rows; ++y) {
          const auto from = cells.row(plane, top + y).subspan(word);
          if ((from[0] | from[1]) == 0) continue;
          if (target == nullptr) target = &tile(key_at({at.x + 64 * word, at.y + top}));
          const auto to = target->row(plane, first_row + y);
          to[0] |= from[0];
          to[1] |= from[1];
        }
      }
    }
    top += rows;
  }
}

Bitmap TileSet::read(Rect region) const {
  Bitmap cells(region.size(), planes_);
  if (region.width == 0 || region.height == 0) return cells;
  const Key first = key_at(region.origin());
  const Key last = key_at({region.x + region.width - 1, region.y + region.height - 1});
  for (std::int64_t row = first.row; row <= last.row; ++row) {
    const auto end = tiles_.upper_bound({row, last.column});
    for (auto entry = tiles_.lower_bound({row, first.column}); entry != end; ++entry) {
      const Point corner = entry->first.corner();
      overlay(cells, {corner.x - region.x, corner.y - region.y}, entry->second);
    }
  }
  clear_padding(cells);
  return cells;
}

std::optional<Rect> TileSet::bounds() const {
  if (tiles_.empty()) return std::nullopt;
  const std::int64_t first_row = tiles_.begin()->first.row;
  const std::int64_t last_row = tiles_.rbegin()->first.row;
  const auto [leftmost, rightmost] =
      std::ranges::minmax_element(tiles_, {}, [](const auto& entry) { return entry.first.column; });
  std::optional<Rect> all;
  for (const auto& [key, tile] : tiles_) {
    const bool on_rim = key.row == first_row || key.row == last_row ||
                        key.column == leftmost->first.column ||
                        key.column == rightmost->first.column;
    if (!on_rim) continue;
    Rect part = bounds_in(tile);
    part.x += key.corner().x;
    part.y += key.corner().y;
    all = all ? enclosing(*all, part) : part;
  }
  return all;
}

std::uint64_t TileSet::population() const {
  std::uint64_t count = 0;
  for (const auto& [key, tile] : tiles_) count += tile.population();
  return count;
}

int TileSet::highest_state() const {
  if (planes_ == 1) return tiles_.empty() ? 0 : 1;
  constexpr std::size_t kPlaneWords = kPlaneBytes / 8;
  int highest = 0;
  for (const auto& [key, tile] : tiles_) {
    for (std::size_t index = 0; index < kPlaneWords; ++index) {
      // From the top plane down, keep the cells that are still in the lead.
      std::uint64_t leaders = ~std::uint64_t{0};
      int state = 0;
      for (int plane = planes_ - 1; plane >= 0; --plane) {
        const std::uint64_t set = leaders & tile.words()[plane * kPlaneWords + index];
        if (set == 0) continue;
        leaders = set;
        state |= 1 << plane;
      }
      highest = std::max(highest, state);
    }
  }
  return highest;
}

Rect enclosing(Rect a, Rect b) {
  const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
  return rect_at(corner, {std::max(a.x + a.width, b.x + b.width) - corner.x,
                          std::max(a.y + a.height, b.y + b.height) - corner.y});
}

}  // namespace toruslife
