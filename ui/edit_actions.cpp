#include <algorithm>

#include "ui/icons.hpp"
#include "ui/standard_actions.hpp"

namespace toruslife {
namespace {

void add_tools(Context& context) {
  Editor& editor = context.editor;
  const auto add = [&](const char* id, Tool tool, const char* label, const char* glyph,
                       const char* key, const char* help) {
    context.actions.add({.id = id,
                         .group = Group::Tools,
                         .label = label,
                         .icon = glyph,
                         .keys = {key},
                         .help = help,
                         .run = [&editor, tool] { editor.set_tool(tool); },
                         .checked = [&editor, tool] { return editor.tool() == tool; }});
  };
  add("tool.draw", Tool::Draw, "Draw", icon::kPencil, "F2",
      "Drag to draw. While paused, a click on a live cell erases it.");
  add("tool.erase", Tool::Erase, "Erase", icon::kEraser, "F3",
      "Drag to erase. The right button erases with any tool.");
  add("tool.select", Tool::Select, "Select", icon::kSelect, "F4",
      "Drag a rectangle, across the seam too. Shift+click moves a corner.");
  add("tool.pan", Tool::Pan, "Pan", icon::kHand, "F5",
      "Drag to move the view. The middle button pans with any tool.");
}

void add_history(Context& context) {
  const auto add = [&](const char* id, const char* label, const char* glyph,
                       std::vector<std::string> keys, void (Simulation::*move)(),
                       std::string HistoryStatus::* name) {
    context.actions.add(
        {.id = id,
         .group = Group::History,
         .label = label,
         .icon = glyph,
         .keys = std::move(keys),
         .run =
             [&context, move] {
               context.playback.set_running(false);
               (context.simulation.*move)();
             },
         .enabled = [&context,
                     name] { return !(context.snapshot->history.*name).empty() || context.lags(); },
         .repeats = true});
  };
  add("edit.undo", "Undo", icon::kUndo, {"Ctrl+Z"}, &Simulation::undo, &HistoryStatus::undo);
  add("edit.redo", "Redo", icon::kRedo, {"Ctrl+Shift+Z", "Ctrl+Y"}, &Simulation::redo,
      &HistoryStatus::redo);
}

void add_selection(Context& context) {
  Actions& actions = context.actions;
  Editor& editor = context.editor;
  Simulation& simulation = context.simulation;
  const auto selected = [&editor] { return editor.selection().has_value(); };

  actions.add({"select.all", Group::Selection, "Select all", "", {"Ctrl+A"}, "", [&] {
                 editor.set_tool(Tool::Select);
                 editor.select(whole(context.world().size));
               }});
  actions.add({"select.none",
               Group::Selection,
               "Select nothing",
               "",
               {"Ctrl+K", "K"},
               "",
               [&] { editor.select(std::nullopt); },
               selected});
  actions.add({"select.clear",
               Group::Selection,
               "Clear inside",
               icon::kTrash,
               {"Del"},
               "Empties the selection.",
               [&] { simulation.apply(Clear{editor.selection()}); },
               selected});
  actions.add({"select.clear_outside",
               Group::Selection,
               "Clear outside",
               icon::kCrop,
               {"Shift+Del"},
               "Keeps only the selection.",
               [&] { simulation.apply(ClearOutside{*editor.selection()}); },
               selected});
  actions.add({"select.fill",
               Group::Selection,
               "Fill with soup",
               icon::kRandom,
               {"Ctrl+6"},
               "Fills the selection at the Seeding panel's density, with the chosen symmetry.",
               [&] {
                 const Soup soup{fresh_seed(), context.soup.density};
                 simulation.apply(FillSoup{editor.selection(), soup, context.symmetry});
               },
               selected});
}

void add_transforms(Context& context) {
  Editor& editor = context.editor;
  const auto add = [&](const char* id, const char* label, const char* glyph, const char* key,
                       Orientation orientation) {
    context.actions.add({id,
                         Group::Transform,
                         label,
                         glyph,
                         {key},
                         "Acts on a paste, else on the selection, else on the whole grid.",
                         [&editor, orientation] { editor.transform(orientation); }});
  };
  add("transform.clockwise", "Rotate clockwise", icon::kRotateClockwise, ">", kRotateClockwise);
  add("transform.anticlockwise", "Rotate anticlockwise", icon::kRotateAnticlockwise, "<",
      kRotateAnticlockwise);
  add("transform.flip_x", "Flip left to right", icon::kFlipX, "X", kFlipX);
  add("transform.flip_y", "Flip top to bottom", icon::kFlipY, "Y", kFlipY);
  add("transform.transpose", "Transpose", icon::kTranspose, "T", kTranspose);
  context.actions.add({"transform.invert",
                       Group::Transform,
                       "Invert",
                       icon::kInvert,
                       {"Ctrl+I"},
                       "Swaps live and dead in the selection, else in the whole grid.",
                       [&] { context.simulation.apply(Invert{editor.selection()}); },
                       [&] { return editor.pasting() == nullptr; }});
}

}  // namespace

void add_edit_actions(Context& context) {
  add_tools(context);
  add_history(context);
  add_selection(context);
  add_transforms(context);
}

}  // namespace toruslife
