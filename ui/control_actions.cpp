#include "ui/icons.hpp"
#include "ui/standard_actions.hpp"

namespace toruslife {
namespace {

void empty_grid(Context& context) {
  context.playback.set_running(false);
  context.simulation.apply(Restart{});
  context.editor.set_tool(Tool::Draw);
  // An empty grid is for drawing on, which needs cells that can be told apart.
  Camera& camera = context.camera;
  const double closer = camera.close_scale() / camera.scale();
  if (closer > 2) camera.zoom(closer, camera.middle());
}

void escape(Context& context) {
  if (context.help_shown) {
    context.help_shown = false;
  } else if (context.editor.pasting() != nullptr) {
    context.editor.cancel_paste();
  } else if (context.snapshot->job) {
    context.simulation.cancel();
  } else if (context.playback.running()) {
    context.playback.set_running(false);
  } else {
    context.editor.select(std::nullopt);
  }
}

void ask_before_quitting(Context& context, bool work_is_present) {
  Messages::Prompt prompt{"Quit without saving?", "What you have drawn or edited is not saved."};
  if (work_is_present) {
    prompt.choices.push_back({"Save…", [&context] {
                                context.actions.run("file.save");
                                context.quit_once_saved = true;
                              }});
  } else {
    prompt.text += " To save it, first go back to it with Undo or the timeline.";
  }
  prompt.choices.push_back({"Quit without saving", [&context] {
                              context.simulation.discard_work();
                              context.desktop.close();
                            }});
  prompt.choices.push_back({"Cancel"});
  context.messages.ask(std::move(prompt));
}

void quit(Context& context) {
  // A stroke of a moment ago may not have reached the snapshot, and counts as work until it has.
  if (context.lags()) context.simulation.wait(Seconds(1));
  const std::shared_ptr<const Snapshot> snapshot = context.simulation.snapshot();
  const bool unsure = snapshot->calls_done < context.frames.last_command() && !snapshot->job;
  const bool work_is_present = snapshot->unsaved_work || unsure;
  if (work_is_present || snapshot->unsaved_edits) {
    ask_before_quitting(context, work_is_present);
  } else {
    context.desktop.close();
  }
}

void add_world_actions(Context& context) {
  Actions& actions = context.actions;
  actions.add({"world.soup",
               Group::New,
               "New soup",
               icon::kRandom,
               {"Ctrl+5"},
               "Fills the grid at random, from a fresh seed.",
               [&context] {
                 context.soup.seed = fresh_seed();
                 context.simulation.apply(Restart{context.soup});
               }});
  actions.add({"world.empty",
               Group::New,
               "Empty grid",
               icon::kFile,
               {"Ctrl+N"},
               "Clears the grid and pauses, ready for drawing.",
               [&context] { empty_grid(context); }});
  actions.add({.id = "app.quit",
               .group = Group::Quit,
               .label = "Quit",
               .icon = icon::kQuit,
               .keys = {"Ctrl+Q"},
               .help = "Asks first if there is unsaved work.",
               .run = [&context] { quit(context); },
               .leaves_program = true});
}

void add_time_actions(Context& context) {
  Actions& actions = context.actions;
  Playback& playback = context.playback;
  Simulation& simulation = context.simulation;
  const auto has_past = [&context] {
    const Snapshot& now = *context.snapshot;
    return now.world.generation > now.history.first_generation || now.running || context.lags();
  };

  actions.add({"run.toggle", Group::Run, "Run or pause", icon::kPlay, {"Enter", "P"}, "", [&] {
                 playback.set_running(!playback.running());
               }});
  actions.add({.id = "run.next",
               .group = Group::Run,
               .label = "Next generation",
               .icon = icon::kStep,
               .keys = {"Space", "N"},
               .help = "While running, it pauses.",
               .run = [&] { playback.running() ? playback.set_running(false) : simulation.step(); },
               .repeats = true});
  actions.add({.id = "run.step",
               .group = Group::Run,
               .label = "Next step",
               .icon = icon::kLeap,
               .keys = {"Tab"},
               .help = "Advances by the step size.",
               .run =
                   [&] {
                     playback.set_running(false);
                     simulation.step(context.preferences.step_size);
                   },
               .repeats = true});
  actions.add({.id = "run.back",
               .group = Group::Run,
               .label = "One generation back",
               .icon = icon::kBack,
               .keys = {"Backspace"},
               .run =
                   [&] {
                     playback.set_running(false);
                     simulation.step_back();
                   },
               .enabled = has_past,
               .repeats = true});
  actions.add({"run.reset",
               Group::Run,
               "Reset to the start",
               icon::kReset,
               {"R", "Ctrl+R"},
               "Goes back to the first generation of this world.",
               [&] {
                 playback.set_running(false);
                 simulation.reset();
               },
               has_past});
  actions.add({"run.go_to",
               Group::Run,
               "Go to generation…",
               "",
               {"Ctrl+G"},
               "Type a generation, past or future, and press Enter.",
               [&] {
                 context.panels_hidden = false;
                 context.generation_wants_focus = true;
               }});
  actions.add({"run.escape",
               Group::Run,
               "Cancel or pause",
               "",
               {"Esc"},
               "Cancels a paste or a long job, else pauses, else drops the selection.",
               [&] { escape(context); }});

  actions.add({.id = "speed.faster",
               .group = Group::Speed,
               .label = "Faster",
               .keys = {"+", "="},
               .run = [&] { playback.faster(); },
               .repeats = true});
  actions.add({.id = "speed.slower",
               .group = Group::Speed,
               .label = "Slower",
               .keys = {"-", "_"},
               .run = [&] { playback.slower(); },
               .repeats = true});
}

}  // namespace

void add_control_actions(Context& context) {
  add_world_actions(context);
  add_time_actions(context);
}

}  // namespace toruslife
