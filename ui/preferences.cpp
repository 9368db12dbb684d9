#include "ui/preferences.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/simulation/simulation.hpp"

namespace toruslife {
namespace {

// In the order of each enum.
constexpr std::array kColourModes{"state", "trail", "neighbours"};
constexpr std::array kBlends{"copy", "or", "xor", "and"};
constexpr std::array kTabs{"world", "rule", "library", "find", "plot", "colours", "status"};

constexpr std::int64_t kLargestWindow = 16384;

template <class Enum>
void read_choice(const Settings& settings, const char* key, const auto& names, Enum& value) {
  const auto found = std::ranges::find(names, settings.get<std::string>(key, ""));
  if (found != names.end()) value = static_cast<Enum>(found - names.begin());
}

template <class Number>
void read_number(const Settings& settings, const char* key, double least, double most,
                 Number& value) {
  const auto number = settings.get<double>(key, NAN);
  if (!std::isnan(number)) value = static_cast<Number>(std::clamp(number, least, most));
}

std::string name_of(auto value, const auto& names) {
  return names.at(static_cast<std::size_t>(value));
}

}  // namespace

Preferences Preferences::read(const Settings& settings) {
  Preferences read;
  read.theme = &theme_named(settings.get<std::string>("theme", ""));
  read_choice(settings, "colour_by", kColourModes, read.colour_mode);
  read.grid_lines = settings.get("grid_lines", read.grid_lines);
  read.seam = settings.get("seam", read.seam);
  read_number(settings, "speed", 1, kUnlimitedSpeed, read.speed);
  read_number(settings, "step_size", 1, kMaxStepSize, read.step_size);
  read_number(settings, "brush", 1, kMaxBrush, read.brush);
  read_choice(settings, "paste_mode", kBlends, read.blend);
  read_choice(settings, "tab", kTabs, read.tab);
  read.sidebar = settings.get("sidebar", read.sidebar);
  read_number(settings, "scale", 0, kMaxScale, read.scale);
  if (read.scale < kMinScale) read.scale = 0;
  read_number(settings, "window_width", 0, kLargestWindow, read.window.width);
  read_number(settings, "window_height", 0, kLargestWindow, read.window.height);
  return read;
}

void Preferences::write(Settings& settings) const {
  auto& values = settings.values;
  values["theme"] = std::string(theme->name);
  values["colour_by"] = name_of(colour_mode, kColourModes);
  values["grid_lines"] = grid_lines;
  values["seam"] = seam;
  values["speed"] = speed;
  values["step_size"] = static_cast<std::int64_t>(step_size);
  values["brush"] = std::int64_t{brush};
  values["paste_mode"] = name_of(blend, kBlends);
  values["tab"] = name_of(tab, kTabs);
  values["sidebar"] = sidebar;
  values["scale"] = scale;
  values["window_width"] = window.width;
  values["window_height"] = window.height;
}

}  // namespace toruslife
