#pragma once

#include "render/camera.hpp"
#include "ui/look.hpp"

namespace toruslife {

/// Marks cells on the canvas, under the panels.
class CanvasPainter {
 public:
  /// The canvas starts at `corner`, and has `density` pixels for each of ImGui's units.
  CanvasPainter(const Camera& camera, ImVec2 corner, float density)
      : camera_(camera), corner_(corner), density_(density) {}

  /// A frame with a tint of this opacity, on each repeat in view. It is never too small to see.
  void outline(Rect cells, Colour colour, double tint = 0) const;
  /// The circle that touches the sides of `cells`.
  void circle(Rect cells, Colour colour) const;

 private:
  [[nodiscard]] ImVec2 place(Point cell) const;

  const Camera& camera_;
  ImVec2 corner_;
  float density_;
};

}  // namespace toruslife
