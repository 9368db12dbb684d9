// What a pattern file holds, whatever its format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/bitmap.hpp"
#include "core/formats/tile_set.hpp"
#include "core/geometry.hpp"
#include "core/rules/rule_text.hpp"

namespace toruslife {

/// A file's words about its pattern, kept on saving. They are its bytes, which may not be UTF-8.
struct Description {
  std::string name;
  std::string author;
  std::vector<std::string> comments;  // One a line.
  /// Of the file that it was read from, if any. It is only shown: neither saved nor compared.
  std::string file_name;

  bool operator==(const Description& other) const {
    return name == other.name && author == other.author && comments == other.comments;
  }
};

struct Pattern {
  Description description;
  /// With the grid, if the file gives one. The cells' states are all states of this rule.
  std::optional<RuleSpec> rule;
  /// Where the box's top left cell lies, in Golly's coordinates, if the file says.
  std::optional<Point> position;
  std::uint64_t generation = 0;
  /// What the user should be told about the reading, such as that markings were dropped.
  std::vector<std::string> notices;

  TileSet cells;
  /// The pattern's rectangle among `cells`. It holds all the live ones, and any dead margin that
  /// the file gives. It is 0 x 0 for some empty patterns.
  Rect box;

  [[nodiscard]] Size size() const { return box.size(); }
  /// The smallest rectangle around the live cells, measured from the box's top left cell.
  [[nodiscard]] std::optional<Rect> occupied() const;
  /// The box as a dense rectangle: for small patterns.
  [[nodiscard]] Bitmap to_bitmap() const { return cells.read(box); }
};

/// A pattern with these cells and nothing else.
Pattern pattern_of(const Bitmap& cells);

}  // namespace toruslife
