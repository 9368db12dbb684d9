// Pictures of the selection or, with none, of the view.
#include <fmt/core.h>

#include "core/formats/atomic_file.hpp"
#include "core/pictures/image_file.hpp"
#include "ui/files/file_actions.hpp"
#include "ui/icons.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

namespace fs = std::filesystem;

constexpr int kGifFrames = 100;

/// The cells on the canvas, but each only once.
Rect cells_in_view(const Camera& camera) {
  const Size grid = camera.grid();
  const Point first = camera.cell_at({});
  const Point last = camera.cell_at({camera.canvas().width - 0.5, camera.canvas().height - 0.5});
  Rect cells = rect_at(first, {last.x + 1 - first.x, last.y + 1 - first.y});
  if (camera.topology() == Topology::Torus) {
    if (cells.width >= grid.width) cells.x = 0;
    if (cells.height >= grid.height) cells.y = 0;
  }
  cells = region_on(cells, grid, camera.topology());
  return cells.width > 0 && cells.height > 0 ? cells : whole(grid);
}

/// Takes the world, and returns the file's bytes.
using Encoder = std::function<std::string(const World&, Photographer&, const Progress&)>;

void ask_to_export(Context& context, ImageFormat format, const Encoder& encode) {
  context.playback.set_running(false);
  const std::optional<Rect>& selection = context.editor.selection();
  const Framing framing = usual_framing(selection.value_or(cells_in_view(context.camera)), format);
  const PictureStyle style{&context.theme(), context.preferences.colour_mode};
  const auto write = [=, &context](const fs::path& path) {
    const auto work = [=](const World& world, const Progress& progress) {
      check_writable(path);
      Photographer photographer(framing, style);
      write_atomically(path, encode(world, photographer, progress));
    };
    context.simulation.run_job(
        {"Exporting", work, [&context, path] { context.messages.info("Saved " + path.string()); }});
  };
  const std::string extension = format == ImageFormat::Png ? ".png" : ".gif";
  context.file_chooser.ask({.title = selection ? "Export the selection" : "Export the view",
                            .saving = true,
                            .kind = "Pictures",
                            .extensions = {extension},
                            .name = suggested_stem(context) + extension,
                            .chosen = write});
}

void export_png(Context& context) {
  ask_to_export(context, ImageFormat::Png,
                [](const World& world, Photographer& photographer, const Progress& /*progress*/) {
                  return png_bytes(photographer.take(world));
                });
}

/// Films a copy, so the world stays where it is.
std::string film(const World& world, Photographer& photographer, std::uint64_t step,
                 const Progress& progress) {
  World copy = world.clone();
  GifEncoder animation;
  for (int frame = 0; frame < kGifFrames; ++frame) {
    const Progress within = [&](double share) { progress((frame + share) / kGifFrames); };
    within(0);
    if (frame > 0) copy.advance(step, within);
    animation.add(photographer.take(copy));
  }
  return animation.finish();
}

void export_gif(Context& context) {
  Messages::Prompt prompt{
      "Export an animation",
      fmt::format("{} frames of {}, from this generation on. The world itself stays as it is.",
                  kGifFrames, context.editor.selection() ? "the selection" : "the view")};
  const auto offer = [&](std::string label, std::uint64_t step) {
    const Encoder encode = [step](const World& world, Photographer& photographer,
                                  const Progress& progress) {
      return film(world, photographer, step, progress);
    };
    prompt.choices.push_back({std::move(label), [&context, encode] {
                                ask_to_export(context, ImageFormat::Gif, encode);
                              }});
  };
  offer("Every generation", 1);
  const std::uint64_t step = context.preferences.step_size;
  if (step > 1) offer("Steps of " + grouped(step), step);
  prompt.choices.push_back({"Cancel"});
  context.messages.ask(std::move(prompt));
}

}  // namespace

void add_export_actions(Context& context) {
  context.actions.add({.id = "file.export_png",
                       .group = Group::Export,
                       .label = "Export a picture…",
                       .icon = icon::kPicture,
                       .help = "A PNG of the selection or, with none, of the view.",
                       .run = [&context] { export_png(context); },
                       .leaves_program = true});
  context.actions.add({.id = "file.export_gif",
                       .group = Group::Export,
                       .label = "Export an animation…",
                       .icon = icon::kFilm,
                       .help = "A GIF of what happens next in the selection or the view.",
                       .run = [&context] { export_gif(context); },
                       .leaves_program = true});
}

}  // namespace toruslife
