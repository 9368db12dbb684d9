// Pictures of a world in a theme's colours, made from the same samples as the window's view.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/theme.hpp"
#include "core/world/world.hpp"

namespace toruslife {

inline constexpr int kMaxPicturePixels = 8192;  // On a side.

/// Which samples a picture shows, and how large.
struct Framing {
  Viewport viewport;
  int zoom = 1;  // Pixels along a sample's side.

  [[nodiscard]] int width() const { return viewport.width * zoom; }
  [[nodiscard]] int height() const { return viewport.height * zoom; }
};

/// Shows a region, which is not empty, as large as fits in this many pixels: magnified by a whole
/// number, or reduced and shaded by density.
Framing frame_region(Rect region, Size pixels);

/// Up to 256 colours, and each pixel's number among them, row after row.
struct Picture {
  int width = 0;
  int height = 0;
  std::vector<Colour> colours;
  std::vector<std::uint8_t> pixels;
};

struct PictureStyle {
  const Theme* theme = &themes().front();
  ColourMode mode = ColourMode::State;
};

/// Takes one picture after another; trails carry on between them. It must not outlive the engine.
class Photographer {
 public:
  Photographer(const Framing& framing, PictureStyle style);

  [[nodiscard]] Picture take(const World& world);

 private:
  Framing framing_;
  PictureStyle style_;
  std::shared_ptr<const Frame> last_;
};

/// The samples of a frame, row after row.
std::vector<Sample> samples_of(const Frame& frame);

}  // namespace toruslife
