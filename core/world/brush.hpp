// Turns a stroke into small bitmaps, so that its cost follows its length and not the area it spans.
#pragma once

#include <functional>

#include "core/bitmap.hpp"
#include "core/world/commands.hpp"

namespace toruslife {

/// Calls `mark` with bitmaps, none larger than the grid, whose cells in `state` are the stroke's.
void trace_stroke(const Stroke& stroke, int state, Size grid, Topology topology,
                  const std::function<void(Point at, const Bitmap& cells)>& mark);

}  // namespace toruslife
