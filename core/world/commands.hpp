// Everything that changes a world, other than stepping. A command is a plain value whose effect
// depends only on the world that it meets, so the history can replay it.
//
// Points and rectangles are in grid coordinates and may lie anywhere: they wrap on a torus, and are
// clipped on a plane.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/engine.hpp"
#include "core/formats/pattern.hpp"
#include "core/rules/rule.hpp"

namespace toruslife {

struct Soup {
  std::uint64_t seed = 0;
  double density = 0.5;
  bool operator==(const Soup&) const = default;
};

/// A new world that owes nothing to the last. plan_world() makes one from options and a file.
struct Start {
  Rule rule = conway_life();
  Topology topology = Topology::Torus;
  Size size{1024, 1024};
  /// The cells: the pattern, with its generation and description; else the soup; else none.
  std::optional<Soup> soup;
  std::shared_ptr<const Pattern> pattern;
  Point at;  // Where the top left cell of the pattern's box lies.
  /// What the user should be told about the reading and the placing.
  std::vector<std::string> notices;
  bool recovered = false;  // From an autosave, and so still unsaved work.
};

/// A new soup, or else an empty grid, at generation 0, with the present rule, size and topology.
struct Restart {
  std::optional<Soup> soup;
};

/// Changes whichever of these are given, and keeps the cells.
///
/// Only dying cells in states that a new rule lacks become dead. Resizing keeps Golly's
/// coordinates, except that a smaller grid slides to hold all the cells along an axis if it can.
struct Configure {
  std::optional<Rule> rule;
  std::optional<Topology> topology;
  std::optional<Size> size;
};

inline constexpr int kMaxBrush = 1024;

/// Unbroken lines through the points, or one dab, with a round brush.
struct Stroke {
  std::vector<Point> points;
  int brush = 1;  // Its diameter. It starts (brush - 1) / 2 cells above and left of a point.
  int state = 1;  // 0 erases.
  /// A further piece of the same drag, undone with it. It starts at the last piece's last point.
  bool continues = false;
};

/// From here on, no region means the whole grid.
struct Clear {
  std::optional<Rect> region;
};

struct ClearOutside {
  Rect region;
};

struct Invert {
  std::optional<Rect> region;
};

/// The last three need a square: they fill the largest one in the middle, and clear the rest.
enum class Symmetry { None, LeftRight, TopBottom, BothAxes, HalfTurn, QuarterTurn, Diagonal, Full };

struct FillSoup {
  std::optional<Rect> region;
  Soup soup;
  Symmetry symmetry = Symmetry::None;
};

/// A region ends up at transformed_region(). Transposing the whole grid swaps its sides.
struct Transform {
  std::optional<Rect> region;
  Orientation orientation;
};

/// Throws PatternTooLarge if the pattern's box is larger than the grid.
struct Paste {
  std::shared_ptr<const Pattern> pattern;
  Point at;  // The top left cell of the box, once oriented.
  Orientation orientation;
  Blend blend = Blend::Or;
};

using Command = std::variant<Start, Restart, Configure, Stroke, Clear, ClearOutside, Invert,
                             FillSoup, Transform, Paste>;

/// For std::visit, from one lambda for each kind.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// For menus and the log: "Draw", "New soup".
std::string command_name(const Command& command);

/// Whether it is work by hand, which autosave and the quit prompt look after.
bool edits_cells(const Command& command);

/// The host memory that keeping it takes.
std::uint64_t command_bytes(const Command& command);

/// The cells that a region means: clipped to a plane, or cut to the size of a torus. It may be
/// empty, and on a torus it may cross the seam.
Rect region_on(Rect region, Size grid, Topology topology);

/// A region turned about its middle. Two quarter turns bring it back.
constexpr Rect transformed_region(Rect region, Orientation orientation) {
  const Size size = oriented(region.size(), orientation);
  return rect_at(
      {region.x + (region.width - size.width) / 2, region.y + (region.height - size.height) / 2},
      size);
}

}  // namespace toruslife
