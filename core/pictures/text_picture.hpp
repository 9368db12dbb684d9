// A world drawn in characters.
#pragma once

#include <string>

#include "core/world/world.hpp"

namespace toruslife {

enum class Glyphs {
  Ascii,       // A character a cell: '.' dead, 'O' alive, and 'o' for the other states.
  HalfBlocks,  // Two cells a character, in a frame, for a terminal.
};

/// The whole grid if it fits in `room`, which counts cells. Otherwise the rectangle around the live
/// cells, reduced if it must be, under a line that says so.
std::string text_picture(const World& world, Size room, Glyphs glyphs);

}  // namespace toruslife
