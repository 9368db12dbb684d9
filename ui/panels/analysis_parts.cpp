#include "ui/panels/analysis_parts.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/world/stopwatch.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {

Reading read_world(const World& world, const std::function<void()>& read) {
  const Stopwatch stopwatch;
  read();
  return {world.size(), world.generation(), world.population(), stopwatch.elapsed()};
}

void draw_reading(const Reading& reading, const Context& context) {
  const double seconds = reading.taken.count();
  const std::string taken = seconds < 1 ? fmt::format("{:.0f} ms", std::ceil(1000 * seconds))
                                        : fmt::format("{:.1f} s", seconds);
  const bool current = reading.is_current(*context.snapshot);
  const WithFont small(Font::Small);
  widgets::paragraph(fmt::format("Generation {}, {}", grouped(reading.generation),
                                 current ? "in " + taken : "out of date"),
                     current ? ink::kDim : ink::kWarning);
}

void add_setting_toggle(Context& context, const std::string& id, std::string label,
                        std::string help, std::function<void()> changed) {
  context.actions.add({.id = id,
                       .label = std::move(label),
                       .help = std::move(help),
                       .run =
                           [&context, id, changed = std::move(changed)] {
                             context.settings.values[id] = !is_on(context, id);
                             if (changed) changed();
                           },
                       .checked = [&context, id] { return is_on(context, id); }});
}

bool is_on(const Context& context, const std::string& id) {
  return context.settings.get(id, false);
}

void highlight(const CanvasPainter& canvas, Rect box, Colour colour) {
  canvas.outline(box, colour, 0.18);
  canvas.outline({box.x - 1, box.y - 1, box.width + 2, box.height + 2}, colour, 0.08);
}

}  // namespace toruslife
