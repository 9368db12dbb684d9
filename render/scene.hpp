// What to draw on the canvas besides the cells themselves: plain data from the UI to the renderer.
#pragma once

#include <memory>

#include "core/bitmap.hpp"
#include "core/theme.hpp"
#include "render/camera.hpp"

namespace toruslife {

/// Cells that are about to be pasted.
struct Ghost {
  std::shared_ptr<const Bitmap> cells;  // Null if there are none.
  Orientation orientation;
  Rect rect;  // After orienting.
};

struct Scene {
  Rect canvas;  // In the window, in device pixels from its top left corner.
  Camera camera;
  Palette palette;
  Colour accent;
  bool grid_lines = true;
  bool seam = true;
  double line_pixels = 1;  // The width of a thin line at this display scale.
  Ghost ghost;
  double density = 0;  // The share of the grid's cells that are occupied.
};

}  // namespace toruslife
