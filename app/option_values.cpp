#include "app/option_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "core/formats/fields.hpp"

namespace toruslife {
namespace {

using formats::excerpt;
using formats::take;
using formats::take_number;
using formats::take_point;

/// Nothing unless the number is all of the text.
template <class Number>
std::optional<Number> whole_text_as(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

template <class Value>
Value choice(std::string_view text,
             const std::vector<std::pair<std::string_view, Value>>& choices) {
  std::string names;
  for (const auto& [name, value] : choices) {
    if (std::string_view rest = text; take(rest, name) && rest.empty()) return value;
    names += fmt::format("{}{}", names.empty() ? "" : ", ", name);
  }
  throw InputError(fmt::format("{} is not one of {}", excerpt(text), names));
}

}  // namespace

std::uint64_t count_value(std::string_view text, std::uint64_t least, std::uint64_t most) {
  std::optional<std::uint64_t> count = whole_text_as<std::uint64_t>(text);
  // Only with an exponent: "1.000" may mean a thousand.
  if (text.find_first_of("eE") != std::string_view::npos) {
    const long double number = whole_text_as<long double>(text).value_or(-1);
    if (number >= 0 && number <= most && number == std::floor(number)) count = number;
  }
  if (!count || *count < least || *count > most) {
    throw InputError(
        fmt::format("{} is not a whole number from {} to {}", excerpt(text), least, most));
  }
  return *count;
}

double real_value(std::string_view text, double least, double most) {
  const std::optional<double> number = whole_text_as<double>(text);
  if (number && *number >= least && *number <= most) return *number;
  throw InputError(fmt::format("{} is not a number from {} to {}", excerpt(text), least, most));
}

Size size_value(std::string_view text, std::int64_t longest) {
  std::string_view rest = text;
  const std::int64_t width = take_number(rest).value_or(0);
  const bool two_sides = take(rest, "x") || take(rest, "×");
  const std::int64_t height = two_sides ? take_number(rest).value_or(0) : width;
  if (!rest.empty() || std::min(width, height) < 1) {
    throw InputError(
        fmt::format("{} is not a size such as 1024x768, with sides of 1 or more", excerpt(text)));
  }
  if (std::max(width, height) > longest) {
    throw InputError(
        fmt::format("{} is too large: the limit is {} a side", excerpt(text), longest));
  }
  return {width, height};
}

Rect region_value(std::string_view text) {
  std::string_view rest = text;
  const std::optional<Point> corner = take_point(rest);
  const Point sides = take(rest, ",") ? take_point(rest).value_or(Point{}) : Point{};
  if (!corner || !rest.empty() || std::min(sides.x, sides.y) < 1 ||
      std::max({std::abs(corner->x), std::abs(corner->y), sides.x, sides.y}) > kMaxSide) {
    throw InputError(fmt::format("{} is not a rectangle such as -50,-20,100,40", excerpt(text)));
  }
  return rect_at(*corner, {sides.x, sides.y});
}

EngineChoice engine_value(std::string_view text) {
  return choice<EngineChoice>(
      text,
      {{"auto", EngineChoice::Auto}, {"cuda", EngineChoice::Cuda}, {"cpu", EngineChoice::Cpu}});
}

Command transform_value(std::string_view text) {
  return choice<Command>(text, {{"invert", Invert{}},
                                {"transpose", Transform{.orientation = kTranspose}},
                                {"rotate-cw", Transform{.orientation = kRotateClockwise}},
                                {"rotate-ccw", Transform{.orientation = kRotateAnticlockwise}},
                                {"flip-x", Transform{.orientation = kFlipX}},
                                {"flip-y", Transform{.orientation = kFlipY}}});
}

ColourMode colour_mode_value(std::string_view text) {
  return choice<ColourMode>(text, {{"state", ColourMode::State},
                                   {"trail", ColourMode::Trail},
                                   {"neighbours", ColourMode::Neighbours}});
}

const Theme* theme_value(std::string_view text) {
  std::vector<std::pair<std::string_view, const Theme*>> choices;
  for (const Theme& theme : themes()) choices.emplace_back(theme.name, &theme);
  return choice(text, choices);
}

}  // namespace toruslife
