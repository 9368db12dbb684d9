#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace toruslife {

inline constexpr int kMaxStates = 256;
inline constexpr int kMaxPlanes = 8;

/// The bit planes that hold the states 0 to `states` - 1.
constexpr int planes_for(int states) {
  return states <= 2 ? 1 : static_cast<int>(std::bit_width(static_cast<unsigned>(states - 1)));
}

/// A dense rectangle of cells in host memory. Plane p holds bit p of each state. Cell x of a row is
/// bit x % 64 of word x / 64. A row has an even number of words, and its bits past the width are 0.
class Bitmap {
 public:
  Bitmap() = default;
  /// All dead.
  explicit Bitmap(Size size, int planes = 1);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int planes() const { return planes_; }
  [[nodiscard]] std::int64_t row_words() const { return 2 * ceil_div(size_.width, 128); }

  /// Plane after plane, and in each, row after row.
  [[nodiscard]] std::span<std::uint64_t> words() { return words_; }
  [[nodiscard]] std::span<const std::uint64_t> words() const { return words_; }
  [[nodiscard]] std::span<std::uint64_t> row(int plane, std::int64_t y) {
    return words().subspan(row_start(plane, y), row_words());
  }
  [[nodiscard]] std::span<const std::uint64_t> row(int plane, std::int64_t y) const {
    return words().subspan(row_start(plane, y), row_words());
  }

  [[nodiscard]] int get(std::int64_t x, std::int64_t y) const;
  void set(std::int64_t x, std::int64_t y, int state);

  /// The number of cells that are not in state 0.
  [[nodiscard]] std::uint64_t population() const;

  bool operator==(const Bitmap&) const = default;

 private:
  [[nodiscard]] std::size_t row_start(int plane, std::int64_t y) const {
    return (plane * size_.height + y) * row_words();
  }

  Size size_;
  int planes_ = 1;
  std::vector<std::uint64_t> words_;
};

}  // namespace toruslife
