#include "ui/workspace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/rules/rule_text.hpp"
#include "ui/standard_actions.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

// A trail lasts about this many generations, or this many frames when those are slower.
constexpr int kTrailFade = 255 / 30;

}  // namespace

Workspace::Workspace(Simulation& simulation, Desktop& desktop, Settings& settings)
    : context_{simulation, desktop, settings} {
  add_control_actions(context_);
  add_edit_actions(context_);
  add_clipboard_actions(context_);
  add_view_actions(context_);
  panels_ = make_panels(context_);
  follow_world(nullptr);
}

bool Workspace::send(double seconds_since_last) {
  context_.camera.advance(seconds_since_last);
  context_.editor.update(seconds_since_last);
  const ColourMode mode = context_.preferences.colour_mode;
  Viewport viewport = context_.camera.viewport();
  viewport.count_neighbours = mode == ColourMode::Neighbours;
  return context_.frames.request(viewport, mode == ColourMode::Trail ? kTrailFade : 255);
}

void Workspace::receive() {
  const auto before = std::exchange(context_.snapshot, context_.simulation.snapshot());
  follow_world(before.get());
  try {
    for (Message& message : context_.simulation.poll()) show(std::move(message));
  } catch (const Error& error) {
    context_.messages.error(error.what());
  }
  for (const PlacedPanel& placed : panels_) placed.panel->update();

  // Saving is over once nothing more is being asked or done; it may have been cancelled, or failed.
  if (context_.quit_once_saved && !context_.file_chooser.is_asking() &&
      context_.messages.prompt() == nullptr && !context_.lags()) {
    context_.quit_once_saved = false;
    if (!context_.snapshot->unsaved_work) context_.actions.run("app.quit");
  }
}

void Workspace::show(Message message) {
  if (message.kind != Message::Kind::Question) {
    const bool error = message.kind == Message::Kind::Error;
    context_.messages.tell(error ? Messages::Kind::Error : Messages::Kind::Warning, message.text);
    return;
  }
  Messages::Prompt prompt{.text = std::move(message.text)};
  for (Message::Choice& choice : message.choices) {
    prompt.choices.push_back({std::move(choice.label), std::move(choice.choose)});
  }
  prompt.choices.push_back({"Cancel"});
  context_.messages.ask(std::move(prompt));
}

void Workspace::follow_world(const Snapshot* before) {
  const Snapshot& now = *context_.snapshot;
  const WorldInfo& world = now.world;
  Editor& editor = context_.editor;
  context_.camera.set_grid(world.size, world.topology);
  editor.set_state(std::min(editor.state(), world.rule.states - 1));

  if (!now.engine.notice.empty() && (!before || before->engine.notice != now.engine.notice)) {
    context_.messages.warn(now.engine.notice);
  }
  if (before && (before->world.size != world.size || before->world.topology != world.topology)) {
    editor.select(std::nullopt);
  }
  if (before && before->history.timeline == now.history.timeline) return;

  // A new world. One soup after another keeps the view, so that they can be compared.
  editor.select(std::nullopt);
  context_.saved_as.reset();
  if (world.soup) {
    context_.soup = *world.soup;
    if (before && !before->world.soup) context_.camera.fit_grid();
  } else if (now.population > 0) {
    fit_pattern(context_);
  }
}

void Workspace::drop_file(const std::filesystem::path& path) {
  for (const PlacedPanel& placed : panels_) {
    if (placed.panel->take_file(path)) return;
  }
}

Scene Workspace::scene(Rect canvas, double line_pixels) const {
  const Preferences& preferences = context_.preferences;
  const Size grid = context_.world().size;
  return {canvas,
          context_.camera,
          make_palette(context_.theme(), context_.world().rule.states, preferences.colour_mode),
          context_.theme().accent,
          preferences.grid_lines,
          preferences.seam,
          line_pixels,
          context_.editor.ghost(),
          context_.snapshot->population / (static_cast<double>(grid.width) * grid.height)};
}

std::string Workspace::title() const {
  const Snapshot& snapshot = *context_.snapshot;
  const std::string& file = context_.file_name();
  return fmt::format("{}toruslife - {}{} - gen {} - pop {}{}", snapshot.unsaved_work ? "*" : "",
                     file.empty() ? "" : file + " - ", elided(rule_text(snapshot.world.rule)),
                     snapshot.world.generation, snapshot.population,
                     snapshot.running ? "" : " - paused");
}

}  // namespace toruslife
