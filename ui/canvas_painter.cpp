#include "ui/canvas_painter.hpp"

#include <algorithm>
#include <cmath>

namespace toruslife {
namespace {

constexpr float kSmallestPoints = 6;
// Floats could not hold the far corner of a large rectangle, which is out of sight anyway.
constexpr double kFarPixels = 1e5;

void widen(float& low, float& high) {
  const float missing = std::max(0.0F, px(kSmallestPoints) - (high - low));
  low = std::round(low - missing / 2);
  high = std::round(high + missing / 2);
}

}  // namespace

ImVec2 CanvasPainter::place(Point cell) const {
  const Pixel pixel = camera_.pixel_of(cell);
  return {corner_.x + static_cast<float>(std::clamp(pixel.x, -kFarPixels, kFarPixels)) / density_,
          corner_.y + static_cast<float>(std::clamp(pixel.y, -kFarPixels, kFarPixels)) / density_};
}

void CanvasPainter::outline(Rect cells, Colour colour, double tint) const {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const Rect nearest = camera_.nearest_repeat(cells);
  const int reach = camera_.topology() == Topology::Torus ? 1 : 0;
  for (int down = -reach; down <= reach; ++down) {
    for (int across = -reach; across <= reach; ++across) {
      const Point first{nearest.x + across * camera_.grid().width,
                        nearest.y + down * camera_.grid().height};
      ImVec2 low = place(first);
      ImVec2 high = place({first.x + cells.width, first.y + cells.height});
      widen(low.x, high.x);
      widen(low.y, high.y);
      // The other repeats are fainter.
      const double strength = across == 0 && down == 0 ? 1 : 0.65;
      list.AddRectFilled(low, high, packed(colour, tint * strength));
      compat::add_rect(list, low, high, packed(colour, strength), px(1));
    }
  }
}

void CanvasPainter::circle(Rect cells, Colour colour) const {
  const ImVec2 low = place(cells.origin());
  const ImVec2 high = place({cells.x + cells.width, cells.y + cells.height});
  ImGui::GetBackgroundDrawList()->AddCircle({(low.x + high.x) / 2, (low.y + high.y) / 2},
                                            (high.x - low.x) / 2, packed(colour), 0, px(1));
}

}  // namespace toruslife
