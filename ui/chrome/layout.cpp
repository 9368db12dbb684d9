#include "ui/chrome/layout.hpp"

#include <algorithm>
#include <cmath>

namespace toruslife {
namespace {

constexpr float kMenuPoints = 28;
constexpr float kBarPoints = 42;
constexpr float kStatusPoints = 26;
constexpr float kTabsPoints = 62;
constexpr float kSidebarPoints = 320;
constexpr float kWideSidebarPoints = 360;
constexpr float kWideWindowPoints = 1600;

// Each of these cuts a strip from `rest`, or as much as there is.
Box cut_top(Box& rest, float height) {
  const Box strip{rest.corner, {rest.size.x, std::min(height, rest.size.y)}};
  rest.corner.y += strip.size.y;
  rest.size.y -= strip.size.y;
  return strip;
}

Box cut_bottom(Box& rest, float height) {
  height = std::min(height, rest.size.y);
  rest.size.y -= height;
  return {{rest.corner.x, rest.far_corner().y}, {rest.size.x, height}};
}

Box cut_right(Box& rest, float width) {
  width = std::min(width, rest.size.x);
  rest.size.x -= width;
  return {{rest.far_corner().x, rest.corner.y}, {width, rest.size.y}};
}

}  // namespace

Layout lay_out(ImVec2 window, const Context& context) {
  Layout layout{.canvas = {{0, 0}, window}};
  if (context.panels_hidden) return layout;
  Box& rest = layout.canvas;
  layout.menus = cut_top(rest, px(kMenuPoints));
  layout.tools = cut_top(rest, px(kBarPoints));
  layout.status = cut_bottom(rest, px(kStatusPoints));
  layout.playback = cut_bottom(rest, px(kBarPoints));
  layout.tabs = cut_right(rest, px(kTabsPoints));
  if (context.preferences.sidebar) {
    const float wanted =
        px(window.x >= px(kWideWindowPoints) ? kWideSidebarPoints : kSidebarPoints);
    layout.sidebar = cut_right(rest, std::min(wanted, std::round(0.6F * rest.size.x)));
  }
  return layout;
}

Region::Region(const char* id, Box box, Colour ground, ImVec2 padding, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(box.corner);
  ImGui::SetNextWindowSize(box.size);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(ground));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar(3);
  ImGui::PopStyleColor();
}

void bar_divider() {
  ImGui::SameLine(0, px(8));
  const ImVec2 at = ImGui::GetCursorScreenPos();
  ImGui::GetWindowDrawList()->AddRectFilled({at.x, at.y + px(5)},
                                            {at.x + px(1), at.y + ImGui::GetFrameHeight() - px(5)},
                                            packed(ink::kHover));
  ImGui::Dummy({px(1), 0});
  ImGui::SameLine(0, px(8));
}

bool bar_right(float width) {
  ImGui::SameLine();
  const float spare = ImGui::GetContentRegionAvail().x - width;
  if (spare >= 0) ImGui::SameLine(ImGui::GetCursorPosX() + spare);
  return spare >= 0;
}

}  // namespace toruslife
