#include "core/theme.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace toruslife {
namespace {

constexpr std::array kThemes{
    Theme{"Midnight",
          "Mint on deep blue",
          rgb(0x0b1018),
          rgb(0x8ff0d4),
          {rgb(0x3d9be9), rgb(0x6a4fd0), rgb(0x3b2060)},
          {rgb(0x4a7fe8), rgb(0x8ff0d4), rgb(0xff7a6b)},
          rgb(0x6cb2ff)},
    Theme{"Ember",
          "Sparks that cool from yellow to red",
          rgb(0x120c0a),
          rgb(0xffe2a0),
          {rgb(0xff8c2e), rgb(0xc9352b), rgb(0x531a2c)},
          {rgb(0xa14fd0), rgb(0xffe2a0), rgb(0xff4a2e)},
          rgb(0xffa552)},
    Theme{"Phosphor",
          "An old green screen",
          rgb(0x050d07),
          rgb(0x6dff8a),
          {rgb(0x21b35a), rgb(0x11784f), rgb(0x0d4038)},
          {rgb(0x168a78), rgb(0x6dff8a), rgb(0xf4ff6b)},
          rgb(0xc8f560)},
    Theme{"Classic",
          "White on grey, dying from yellow to red",
          rgb(0x303030),
          rgb(0xffffff),
          {rgb(0xffe030), rgb(0xff8a20), rgb(0xd42a20)},
          {rgb(0x5aa0ff), rgb(0xffffff), rgb(0xff5040)},
          rgb(0x50d070)},
    Theme{"Paper",
          "Ink on a light page",
          rgb(0xf7f4ec),
          rgb(0x1c2433),
          {rgb(0x2f6fd0), rgb(0x7fb0dc), rgb(0xc9d9df)},
          {rgb(0x3d8be0), rgb(0x1c2433), rgb(0xd8432f)},
          rgb(0xd9662b)},
    // Hues from Okabe and Ito's palette; each ramp also falls steadily in lightness.
    Theme{"Colour-blind safe",
          "Blue against orange, light against dark",
          rgb(0x000000),
          rgb(0xffffff),
          {rgb(0xe69f00), rgb(0x0072b2), rgb(0x0a3558)},
          {rgb(0x0072b2), rgb(0xffffff), rgb(0xe69f00)},
          rgb(0x56b4e9)},
};

// The least that a sample with any cell in it shows, and the density that shows in full. A square
// root between them spreads out the low densities that most rules settle to.
constexpr double kCoverFloor = 0.3;
constexpr double kFullDensity = 0.7;
// A fresh trail's strength: well below a live cell's.
constexpr double kTrailStrength = 0.6;

Colour along(const std::array<Colour, 3>& ramp, double share) {
  return share < 0.5 ? mix(ramp[0], ramp[1], 2 * share) : mix(ramp[1], ramp[2], 2 * share - 1);
}

Colour neighbour_colour(const Theme& theme, int count) {
  constexpr std::array kShares{0.0, 0.15, 0.4, 0.55, 0.8, 0.9, 0.95, 0.98, 1.0};
  return along(theme.neighbours, kShares[std::min(count, 8)]);
}

Colour trail_colour(const Theme& theme, int trail) {
  const double fresh = trail / 255.0;
  return mix(theme.background, along(theme.dying, 1 - fresh), kTrailStrength * std::sqrt(fresh));
}

std::uint8_t cover_of(int density) {
  if (density == 0) return 0;
  const double share = std::sqrt(std::min(1.0, (density - 1) / (255 * kFullDensity)));
  return static_cast<std::uint8_t>(std::lround(255 * std::lerp(kCoverFloor, 1.0, share)));
}

}  // namespace

Colour mix(Colour from, Colour to, double share) {
  const auto channel = [share](int a, int b) {
    return static_cast<std::uint8_t>(a + (b - a) * share + 0.5);  // NOLINT: never negative.
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b)};
}

std::span<const Theme> themes() {
  return kThemes;
}

const Theme& theme_named(std::string_view name) {
  const auto same = [](unsigned char a, unsigned char b) {
    return std::tolower(a) == std::tolower(b);
  };
  for (const Theme& theme : kThemes) {
    if (std::ranges::equal(theme.name, name, same)) return theme;
  }
  return kThemes.front();
}

Colour state_colour(const Theme& theme, int state, int states) {
  if (state == 0) return theme.background;
  if (state == 1) return theme.live;
  return along(theme.dying, std::min(1.0, (state - 2.0) / std::max(1, states - 3)));
}

Colour Palette::colour_of(Sample sample) const {
  if (sample.density == 0) return empty[sample.trail];
  return mix(empty[0], occupied[by_neighbours ? sample.neighbours : sample.state],
             cover[sample.density] / 255.0);
}

Palette make_palette(const Theme& theme, int states, ColourMode mode) {
  Palette palette{.by_neighbours = mode == ColourMode::Neighbours};
  for (int i = 0; i < 256; ++i) {
    palette.occupied[i] =
        palette.by_neighbours ? neighbour_colour(theme, i) : state_colour(theme, i, states);
    palette.empty[i] = mode == ColourMode::Trail ? trail_colour(theme, i) : theme.background;
    palette.cover[i] = cover_of(i);
  }
  return palette;
}

}  // namespace toruslife
