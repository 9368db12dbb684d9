// An X display's windows and pixels. Xlib's macros stay behind this header.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "core/theme.hpp"

namespace toruslife::testing_support {

using WindowId = unsigned long;

struct Screenshot {
  Size size;
  std::vector<Colour> pixels;

  [[nodiscard]] Colour at(Point pixel) const { return pixels.at(pixel.y * size.width + pixel.x); }
  bool operator==(const Screenshot&) const = default;
};

class XScreen {
 public:
  /// Throws std::runtime_error if the display does not answer.
  explicit XScreen(const std::string& name);
  ~XScreen();
  XScreen(const XScreen&) = delete;
  XScreen& operator=(const XScreen&) = delete;

  /// A window in sight whose title holds this text.
  [[nodiscard]] std::optional<WindowId> find(const std::string& title_part) const;
  [[nodiscard]] std::string title(WindowId window) const;
  /// Black if the region cannot be read just now.
  [[nodiscard]] Screenshot capture(WindowId window, Rect region) const;

 private:
  void* display_;
};

}  // namespace toruslife::testing_support
