// Where the bars, the sidebar and the canvas lie, in ImGui's units.
#pragma once

#include "ui/context.hpp"
#include "ui/look.hpp"

namespace toruslife {

struct Box {
  ImVec2 corner;
  ImVec2 size;

  [[nodiscard]] ImVec2 far_corner() const { return {corner.x + size.x, corner.y + size.y}; }
  [[nodiscard]] bool empty() const { return size.x < 1 || size.y < 1; }
};

/// A part that has no room, or is hidden, is empty.
struct Layout {
  Box menus, tools, canvas, sidebar, tabs, playback, status;
};

Layout lay_out(ImVec2 window, const Context& context);

/// An ImGui window that fills a box, for its lifetime.
class Region {
 public:
  Region(const char* id, Box box, Colour ground, ImVec2 padding, ImGuiWindowFlags flags = 0);
  ~Region() { ImGui::End(); }
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
};

/// Continues a bar's row after an upright line.
void bar_divider();
/// Continues a bar's row so that `width` more reaches its right end, if there is room for that.
bool bar_right(float width);

}  // namespace toruslife
