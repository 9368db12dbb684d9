// The interface's fonts, colours and sizes.
#pragma once

#include "core/theme.hpp"
#include "ui/imgui_compat.hpp"

namespace toruslife {

namespace ink {
inline constexpr Colour kBar = rgb(0x11161f);
inline constexpr Colour kPanel = rgb(0x171d28);
inline constexpr Colour kPopup = rgb(0x1d2532);
inline constexpr Colour kField = rgb(0x252e3e);
inline constexpr Colour kHover = rgb(0x323e53);
inline constexpr Colour kLine = rgb(0x283142);
inline constexpr Colour kText = rgb(0xe2e8f0);
inline constexpr Colour kDim = rgb(0x93a0b4);
inline constexpr Colour kAccent = rgb(0x62d9b9);
inline constexpr Colour kChosen = rgb(0x214a49);  // Behind text in the accent colour.
inline constexpr Colour kWarning = rgb(0xf2bd5c);
inline constexpr Colour kError = rgb(0xff8a80);
}  // namespace ink

/// For ImDrawList and ImGui::PushStyleColor.
constexpr ImU32 packed(Colour colour, double opacity = 1) {
  return IM_COL32(colour.r, colour.g, colour.b, static_cast<int>(255 * opacity));
}

enum class Font { Text, Small, Heading, Large };

/// Styles the current ImGui context and loads its fonts; call it between frames. `scale` is
/// ImGui's units for each point, and `density` the device's pixels for each of those units.
void apply_look(float scale, float density);

/// A length in points (pixels at 100%), in ImGui's units. Write every fixed length with it.
float px(float points);

/// Sets the font for its lifetime.
class WithFont {
 public:
  explicit WithFont(Font font);
  ~WithFont() { ImGui::PopFont(); }
  WithFont(const WithFont&) = delete;
  WithFont& operator=(const WithFont&) = delete;
};

}  // namespace toruslife
