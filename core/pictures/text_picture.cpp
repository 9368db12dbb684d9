#include "core/pictures/text_picture.hpp"

#include <fmt/core.h>

#include <array>

#include "core/pictures/picture.hpp"

namespace toruslife {
namespace {

std::string ascii(const std::vector<Sample>& samples, int width) {
  std::string text;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    text += ".Oo"[std::min<int>(samples[index].state, 2)];
    if ((index + 1) % width == 0) text += '\n';
  }
  return text;
}

std::string half_blocks(const std::vector<Sample>& samples, int width) {
  constexpr std::array<std::string_view, 4> kBlocks{" ", "▀", "▄", "█"};
  const auto occupied = [&samples](std::size_t index) {
    return index < samples.size() && samples[index].density != 0 ? 1 : 0;
  };
  std::string rule;
  for (int x = 0; x < width; ++x) rule += "─";
  std::string text = fmt::format("┌{}┐\n", rule);
  for (std::size_t row = 0; row < samples.size(); row += 2 * width) {
    text += "│";
    for (std::size_t index = row; index < row + width; ++index) {
      text += kBlocks[occupied(index) + 2 * occupied(index + width)];
    }
    text += "│\n";
  }
  return text + fmt::format("└{}┘\n", rule);
}

}  // namespace

std::string text_picture(const World& world, Size room, Glyphs glyphs) {
  const bool fits = world.size().width <= room.width && world.size().height <= room.height;
  const std::optional<Rect> region =
      fits ? whole(world.size()) : world.engine().bounds(world.grid());
  if (!region) return "The grid is empty.\n";
  const Viewport view = frame_region(*region, room).viewport;
  std::string caption;
  if (!fits) {
    const Point corner = to_golly(region->origin(), world.size());
    caption = fmt::format("The {}x{} cells from {},{}", region->width, region->height, corner.x,
                          corner.y);
    const double reduction = static_cast<double>(view.pitch) / Viewport::kOneCell;
    caption += reduction > 1 ? fmt::format(", reduced {:.1f} times:\n", reduction) : ":\n";
  }
  const std::vector<Sample> samples =
      samples_of(*world.engine().sample(world.grid(), world.topology(), view, nullptr, 0));
  return caption + (glyphs == Glyphs::Ascii ? ascii : half_blocks)(samples, view.width);
}

}  // namespace toruslife
