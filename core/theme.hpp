// The colours of cells, as tables that the window's shader and the picture writers share.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/frame.hpp"

namespace toruslife {

/// One sRGB texel.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;
  bool operator==(const Colour&) const = default;
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

/// `from` at share 0, `to` at share 1.
Colour mix(Colour from, Colour to, double share);

struct Theme {
  std::string_view name;
  std::string_view description;
  Colour background;
  Colour live;
  std::array<Colour, 3> dying;       // A ramp over the states from 2 up; trails use it too.
  std::array<Colour, 3> neighbours;  // Lonely (0), comfortable (2 or 3) and crowded (5 or more).
  Colour accent;                     // The seam and the selection.
};

/// The first is the default.
std::span<const Theme> themes();

/// Ignores case. The default if no theme has that name.
const Theme& theme_named(std::string_view name);

/// The colour of one state of a rule with `states` states.
Colour state_colour(const Theme& theme, int state, int states);

enum class ColourMode {
  State,
  Trail,       // Empty cells glow where cells have lately been.
  Neighbours,  // Needs Viewport::count_neighbours.
};

/// Turns samples into colours. assets/shaders/view.frag reads the same tables in the same way.
struct Palette {
  std::array<Colour, 256> occupied;     // By Sample::state, or by Sample::neighbours.
  std::array<Colour, 256> empty;        // By Sample::trail.
  std::array<std::uint8_t, 256> cover;  // By Sample::density: the 255ths of `occupied` in the mix.
  bool by_neighbours = false;

  [[nodiscard]] Colour colour_of(Sample sample) const;
  bool operator==(const Palette&) const = default;
};

Palette make_palette(const Theme& theme, int states, ColourMode mode = ColourMode::State);

}  // namespace toruslife
