// What the Find, Census, Population and Settling panels share.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "ui/canvas_painter.hpp"
#include "ui/context.hpp"

namespace toruslife {

/// When a result was taken, and how long that took.
struct Reading {
  Size grid;
  std::uint64_t generation = 0;
  std::uint64_t population = 0;
  Seconds taken{};

  /// False if the world has plainly changed since.
  [[nodiscard]] bool is_current(const Snapshot& now) const {
    return grid == now.world.size && generation == now.world.generation &&
           population == now.population;
  }
};

/// Times `read`, on the simulation's thread.
Reading read_world(const World& world, const std::function<void()>& read);
void draw_reading(const Reading& reading, const Context& context);

/// An action for a checkbox that is off at first, and is kept in the settings under its id.
void add_setting_toggle(Context& context, const std::string& id, std::string label,
                        std::string help, std::function<void()> changed = {});
bool is_on(const Context& context, const std::string& id);

/// Marks something that was found, so that it stands out from a selection and at any zoom.
void highlight(const CanvasPainter& canvas, Rect box, Colour colour);

}  // namespace toruslife
