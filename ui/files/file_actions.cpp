#include "ui/files/file_actions.hpp"

#include <fmt/core.h>

#include "core/formats/read.hpp"
#include "core/formats/write.hpp"
#include "ui/icons.hpp"

namespace toruslife {
namespace {

namespace fs = std::filesystem;

void open_text(Context& context, std::string text,
               Pattern (&parse)(std::string_view, const Progress&)) {
  context.messages.dismiss_errors();
  const auto pattern = std::make_shared<Pattern>();
  const auto read = [pattern, &parse, text = std::move(text)](const World& /*world*/,
                                                              const Progress& progress) {
    *pattern = parse(text, progress);
  };
  context.simulation.run_job({"Reading the pattern", read, [&context, pattern] {
                                context.playback.set_running(false);
                                context.simulation.open(pattern);
                              }});
}

void ask_to_save(Context& context) {
  context.playback.set_running(false);  // What is saved is then what is seen.
  const auto save = [&context](const fs::path& path) {
    context.messages.dismiss_errors();
    context.simulation.save(path, [&context, path] {
      context.saved_as = {path.filename(), context.world().generation};
      context.messages.info("Saved " + path.string());
    });
  };
  context.file_chooser.ask(
      {.title = "Save the world",
       .saving = true,
       .kind = "Patterns",
       .extensions = {".rle", ".cells", ".txt", ".mc", ".rle.gz", ".cells.gz", ".txt.gz", ".mc.gz"},
       .name = suggested_stem(context) + ".rle",
       .chosen = save});
}

}  // namespace

void open_dropped_text(Context& context, std::string text) {
  open_text(context, std::move(text), parse_pattern);
}

void open_file(Context& context, const fs::path& path) {
  context.messages.dismiss_errors();  // Those about the last file would seem to be about this one.
  context.playback.set_running(false);
  context.simulation.open(path);
}

std::string suggested_stem(const Context& context) {
  const WorldInfo& world = context.world();
  fs::path file = context.file_name();
  if (has_extension(file, ".gz")) file = file.stem();
  std::string stem = file.stem();
  if (context.saved_as && context.saved_as->generation == world.generation) return stem;
  stem = stem.substr(0, stem.rfind("-gen-"));
  if (stem.empty()) stem = world.soup ? fmt::format("soup-{}", world.soup->seed) : "pattern";
  // A later generation is not offered the name of the file that it came from.
  return world.generation == 0 ? stem : fmt::format("{}-gen-{}", stem, world.generation);
}

void add_file_actions(Context& context) {
  const auto open = [&context](const fs::path& path) { open_file(context, path); };
  context.actions.add(
      {.id = "file.open",
       .group = Group::Open,
       .label = "Open…",
       .icon = icon::kOpen,
       .keys = {"Ctrl+O"},
       .help = "RLE, plaintext, Life 1.05 or 1.06, macrocell or MCell. Or drop a file here.",
       .run = [&context,
               open] { context.file_chooser.ask(open_pattern_request("Open a pattern", open)); },
       .leaves_program = true});
  context.actions.add(
      {.id = "file.open_clipboard",
       .group = Group::Open,
       .label = "Open the clipboard",
       .icon = icon::kPaste,
       .keys = {"Ctrl+Shift+O"},
       .help = "Starts a world from a copied pattern, with its rule.",
       .run = [&context] { open_text(context, context.desktop.clipboard(), parse_clipboard); }});
  context.actions.add({.id = "file.save",
                       .group = Group::Open,
                       .label = "Save…",
                       .icon = icon::kSave,
                       .keys = {"Ctrl+S"},
                       .help = "As RLE, plaintext or macrocell, which Golly opens too.",
                       .run = [&context] { ask_to_save(context); },
                       .leaves_program = true});
}

}  // namespace toruslife
