// The values of options, from their text. Each throws InputError that says what was expected.
#pragma once

#include <cstdint>
#include <string_view>

#include "app/options.hpp"

namespace toruslife {

/// A whole number, in digits or as "2.5e6".
std::uint64_t count_value(std::string_view text, std::uint64_t least, std::uint64_t most);
double real_value(std::string_view text, double least, double most);
/// "WxH", or one number for a square.
Size size_value(std::string_view text, std::int64_t longest);
/// "X,Y,W,H".
Rect region_value(std::string_view text);

EngineChoice engine_value(std::string_view text);
Command transform_value(std::string_view text);
ColourMode colour_mode_value(std::string_view text);
const Theme* theme_value(std::string_view text);

}  // namespace toruslife
