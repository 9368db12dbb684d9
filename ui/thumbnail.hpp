#pragma once

#include <cstdint>
#include <vector>

#include "core/bitmap.hpp"
#include "ui/look.hpp"

namespace toruslife {

/// A small picture of a pattern. Making one visits each cell, so keep it between frames.
class Thumbnail {
 public:
  Thumbnail() = default;
  explicit Thumbnail(const Bitmap& cells, int states = 2);

  /// As an ImGui item, `side` wide and high.
  void draw(float side, const Theme& theme) const;
  /// In a box on the screen, such as part of a button, without moving ImGui's cursor.
  void draw_in(ImVec2 min, ImVec2 max, const Theme& theme) const;

 private:
  /// Equal blocks of cells in a row.
  struct Run {
    std::uint8_t x, y, length, state;
  };

  Size blocks_{1, 1};
  int states_ = 2;
  std::vector<Run> runs_;
};

}  // namespace toruslife
