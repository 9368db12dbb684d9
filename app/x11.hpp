// What SDL leaves undone on X11. Xlib's macros stay behind this header.
#pragma once

#include <optional>

namespace toruslife {

/// The scale that the X11 desktop asks of programs, through the resource Xft.dpi, if it names
/// one. SDL gives only the monitor's physical density, which is not what the user chose.
std::optional<float> x11_scale();

/// By default, Xlib ends the program when the server refuses a request, as it does under a broken
/// graphics driver. After this, the refusal is logged and the call that made it fails.
void survive_x11_errors();

}  // namespace toruslife
