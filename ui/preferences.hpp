// The choices that outlast a run of the program.
#pragma once

#include <cstdint>

#include "core/engine.hpp"
#include "core/storage/settings.hpp"
#include "core/theme.hpp"

namespace toruslife {

/// The sidebar's pages, in order.
enum class Tab { World, Rule, Library, Find, Plot, Colours, Status };

inline constexpr double kMinScale = 0.5;
inline constexpr double kMaxScale = 4;
inline constexpr std::uint64_t kMaxStepSize = 1'000'000'000;

struct Preferences {
  const Theme* theme = &themes().front();
  ColourMode colour_mode = ColourMode::State;
  bool grid_lines = true;
  bool seam = true;

  double speed = 60;  // Generations a second.
  std::uint64_t step_size = 10;
  int brush = 1;
  Blend blend = Blend::Or;

  Tab tab = Tab::World;
  bool sidebar = true;
  double scale = 0;  // Of the interface; 0 follows the display.
  Size window;       // 0 x 0 until it has been resized.

  /// Values that make no sense are replaced by the nearest that do, or by the defaults.
  static Preferences read(const Settings& settings);
  void write(Settings& settings) const;

  bool operator==(const Preferences&) const = default;
};

}  // namespace toruslife
