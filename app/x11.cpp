#include "app/x11.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <X11/Xlib.h>

namespace toruslife {

void survive_x11_errors() {
  XSetErrorHandler([](Display* /*display*/, XErrorEvent* error) {
    spdlog::debug("the X server refused request {} with error {}", error->request_code,
                  error->error_code);
    return 0;
  });
}

std::optional<float> x11_scale() {
  constexpr float kDotsPerInchAtOne = 96;
  const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
  const char* dots_per_inch = display ? XGetDefault(display.get(), "Xft", "dpi") : nullptr;
  if (dots_per_inch == nullptr) return std::nullopt;
  return std::clamp(std::strtol(dots_per_inch, nullptr, 10) / kDotsPerInchAtOne, 1.0F, 4.0F);
}

}  // namespace toruslife
