#include "tests/window/screen.hpp"

#include <span>
#include <stdexcept>

#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace toruslife::testing_support {

XScreen::XScreen(const std::string& name) : display_(XOpenDisplay(name.c_str())) {
  if (display_ == nullptr) throw std::runtime_error("cannot open the display " + name);
  // Windows come and go while they are looked at, which by default ends the process.
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
}

XScreen::~XScreen() {
  XCloseDisplay(static_cast<Display*>(display_));
}

std::optional<WindowId> XScreen::find(const std::string& title_part) const {
  auto* display = static_cast<Display*>(display_);
  Window root = 0;
  Window parent = 0;
  Window* children = nullptr;
  unsigned count = 0;
  XQueryTree(display, DefaultRootWindow(display), &root, &parent, &children, &count);
  std::optional<WindowId> found;
  for (const Window child : std::span(children, count)) {
    XWindowAttributes attributes{};
    XGetWindowAttributes(display, child, &attributes);
    if (attributes.map_state == IsViewable && title(child).contains(title_part)) {
      found = child;
    }
  }
  XFree(children);
  return found;
}

std::string XScreen::title(WindowId window) const {
  XTextProperty name{};
  if (XGetWMName(static_cast<Display*>(display_), window, &name) == 0) return "";
  std::string text(name.value, name.value + name.nitems);
  XFree(name.value);
  return text;
}

Screenshot XScreen::capture(WindowId window, Rect region) const {
  Screenshot shot{region.size(), std::vector<Colour>(region.width * region.height)};
  XImage* image = XGetImage(static_cast<Display*>(display_), window, region.x, region.y,
                            region.width, region.height, AllPlanes, ZPixmap);
  if (image == nullptr) return shot;
  for (int y = 0; y < region.height; ++y) {
    for (int x = 0; x < region.width; ++x)
      shot.pixels[y * region.width + x] = rgb(XGetPixel(image, x, y));
  }
  XDestroyImage(image);
  return shot;
}

}  // namespace toruslife::testing_support
