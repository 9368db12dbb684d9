#include <algorithm>

#include "ui/icons.hpp"
#include "ui/standard_actions.hpp"

namespace toruslife {
namespace {

constexpr double kPanShareOfCanvas = 0.1;

void add_arrow(Context& context, const char* key, const char* id, Point direction) {
  const auto move = [&context, direction] {
    if (context.editor.pasting() != nullptr) return context.editor.nudge_paste(direction);
    const Size canvas = context.camera.canvas();
    const double pixels = kPanShareOfCanvas * std::min(canvas.width, canvas.height);
    context.camera.glide({-pixels * direction.x, -pixels * direction.y});
  };
  context.actions.add(
      {.id = id, .label = "Pan, or nudge a paste", .keys = {key}, .run = move, .repeats = true});
}

void add_camera(Context& context) {
  Actions& actions = context.actions;
  Camera& camera = context.camera;
  const auto add_zoom = [&](const char* id, const char* label, const char* glyph, const char* key,
                            int direction) {
    const auto zoom = [&context, &camera, direction] {
      camera.zoom_step(direction, context.editor.pointer().value_or(camera.middle()));
    };
    actions.add({.id = id,
                 .group = Group::Zoom,
                 .label = label,
                 .icon = glyph,
                 .keys = {key},
                 .help = "The wheel zooms too, at the pointer.",
                 .run = zoom,
                 .repeats = true});
  };
  add_zoom("view.zoom_in", "Zoom in", icon::kZoomIn, "]", +1);
  add_zoom("view.zoom_out", "Zoom out", icon::kZoomOut, "[", -1);
  actions.add({"view.fit",
               Group::Zoom,
               "Fit the pattern",
               icon::kFit,
               {"F"},
               "Shows all the live cells.",
               [&] { fit_pattern(context); }});
  actions.add({"view.fit_grid",
               Group::Zoom,
               "Fit the grid",
               icon::kGlobe,
               {"G", "Home"},
               "Shows the whole grid.",
               [&] { camera.fit_grid(); }});
  actions.add({"view.fit_selection",
               Group::Zoom,
               "Fit the selection",
               "",
               {"Shift+F"},
               "",
               [&] { camera.fly_to(*context.editor.selection()); },
               [&] { return context.editor.selection().has_value(); }});
  add_arrow(context, "Left", "view.left", {-1, 0});
  add_arrow(context, "Right", "view.right", {1, 0});
  add_arrow(context, "Up", "view.up", {0, -1});
  add_arrow(context, "Down", "view.down", {0, 1});
}

void add_display(Context& context) {
  const auto add_toggle = [&](const char* id, const char* label, const char* key, const char* help,
                              bool& on) {
    context.actions.add({.id = id,
                         .group = Group::Display,
                         .label = label,
                         .keys = {key},
                         .help = help,
                         .run = [&on] { on = !on; },
                         .checked = [&on] { return on; }});
  };
  Preferences& preferences = context.preferences;
  add_toggle("view.grid_lines", "Grid lines", "L", "They appear when the cells are large enough.",
             preferences.grid_lines);
  add_toggle("view.seam", "Seam marker", "Shift+L", "The line where the torus's edges meet.",
             preferences.seam);
  context.actions.add(
      {"view.hide_panels", Group::Display, "Hide panels", "", {"H"}, "Leaves only the cells.", [&] {
         context.panels_hidden = !context.panels_hidden;
         context.messages.dismiss_announcement();
         if (context.panels_hidden) context.messages.announce("Press H to bring the panels back.");
       }});
  Desktop& desktop = context.desktop;
  context.actions.add({.id = "view.full_screen",
                       .group = Group::Display,
                       .label = "Full screen",
                       .keys = {"F11"},
                       .run = [&] { desktop.set_full_screen(!desktop.full_screen()); },
                       .checked = [&] { return desktop.full_screen(); }});
  context.actions.add(
      {"help.keys", Group::Help, "Keys and mouse", icon::kHelp, {"F1", "?"}, "", [&] {
         context.help_shown = !context.help_shown;
       }});
}

}  // namespace

void fit_pattern(Context& context) {
  const auto bounds = std::make_shared<std::optional<Rect>>();
  const auto measure = [bounds](const World& world, const Progress& /*progress*/) {
    *bounds = world.bounds();
  };
  context.simulation.run_job({"Finding the pattern", measure,
                              [&camera = context.camera, bounds] { camera.fit_cells(*bounds); }});
}

void add_view_actions(Context& context) {
  add_camera(context);
  add_display(context);
}

}  // namespace toruslife
