// Positions and sizes, in cells. x grows to the right and y downwards.
//
// Grid coordinates put (0, 0) at the top left cell, and are what the code uses unless a name says
// otherwise. Users and files see Golly's coordinates, with (0, 0) in the middle.
#pragma once

#include <cstdint>

namespace toruslife {

struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;
  bool operator==(const Point&) const = default;
};

struct Size {
  std::int64_t width = 0;
  std::int64_t height = 0;
  bool operator==(const Size&) const = default;
};

struct Rect {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;

  [[nodiscard]] constexpr Point origin() const { return {x, y}; }
  [[nodiscard]] constexpr Size size() const { return {width, height}; }
  bool operator==(const Rect&) const = default;
};

enum class Topology { Torus, Plane };

/// A symmetry of the square: transpose first, then flip the result.
struct Orientation {
  bool transpose = false;
  bool flip_x = false;
  bool flip_y = false;
  bool operator==(const Orientation&) const = default;
};

inline constexpr Orientation kFlipX{.flip_x = true};
inline constexpr Orientation kFlipY{.flip_y = true};
inline constexpr Orientation kTranspose{.transpose = true};
inline constexpr Orientation kRotateClockwise{.transpose = true, .flip_x = true};
inline constexpr Orientation kRotateAnticlockwise{.transpose = true, .flip_y = true};

/// The longest side of a grid. Coordinates then fit 32 bits, and counts of cells 64.
inline constexpr std::int64_t kMaxSide = std::int64_t{1} << 30;

constexpr Rect rect_at(Point origin, Size size) {
  return {origin.x, origin.y, size.width, size.height};
}

constexpr Rect whole(Size size) {
  return rect_at({}, size);
}

constexpr Size oriented(Size size, Orientation orientation) {
  return orientation.transpose ? Size{size.height, size.width} : size;
}

/// `value` modulo `period`, never negative.
constexpr std::int64_t wrap(std::int64_t value, std::int64_t period) {
  if (value >= 0 && value < period) return value;  // Division is slow on a GPU, and rarely needed.
  const std::int64_t rest = value % period;
  return rest < 0 ? rest + period : rest;
}

constexpr std::int64_t ceil_div(std::int64_t value, std::int64_t divisor) {
  return (value + divisor - 1) / divisor;
}

constexpr Point to_golly(Point point, Size grid) {
  return {point.x - grid.width / 2, point.y - grid.height / 2};
}

constexpr Point from_golly(Point point, Size grid) {
  return {point.x + grid.width / 2, point.y + grid.height / 2};
}

}  // namespace toruslife
