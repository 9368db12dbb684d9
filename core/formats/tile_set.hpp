#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>

#include "core/bitmap.hpp"
#include "core/geometry.hpp"

namespace toruslife {

/// Cells anywhere on an endless plane, in host memory: bit-packed square tiles, of which only the
/// occupied ones exist. Growing past max_pattern_bytes() throws OutOfMemory.
class TileSet {
 public:
  static constexpr int kSideBits = 7;
  static constexpr std::int64_t kSide = std::int64_t{1} << kSideBits;
  static constexpr std::int64_t kRowWords = kSide / 64;
  static constexpr std::uint64_t kPlaneBytes = kSide * kSide / 8;

  /// Counts in tiles, and sorts in reading order.
  struct Key {
    std::int64_t row = 0;
    std::int64_t column = 0;
    auto operator<=>(const Key&) const = default;
    [[nodiscard]] Point corner() const { return {column * kSide, row * kSide}; }
  };
  static constexpr Key key_at(Point cell) { return {cell.y >> kSideBits, cell.x >> kSideBits}; }

  explicit TileSet(int planes = 1) : planes_(planes) {}

  [[nodiscard]] int planes() const { return planes_; }
  [[nodiscard]] const std::map<Key, Bitmap>& tiles() const { return tiles_; }

  /// Makes the tile if it is absent. The caller leaves a live cell in it.
  [[nodiscard]] Bitmap& tile(Key key);
  /// Gives every tile at least this many planes.
  void widen(int planes);
  /// Adds the live cells of a bitmap with this set's planes. `at.x` is a multiple of kSide.
  void add(Point at, const Bitmap& cells);

  /// A dense copy of any region.
  [[nodiscard]] Bitmap read(Rect region) const;

  /// The smallest rectangle around the live cells, if there are any.
  [[nodiscard]] std::optional<Rect> bounds() const;
  [[nodiscard]] std::uint64_t population() const;
  [[nodiscard]] int highest_state() const;

 private:
  int planes_;
  std::map<Key, Bitmap> tiles_;
};

/// The smallest rectangle around both.
Rect enclosing(Rect a, Rect b);

}  // namespace toruslife
