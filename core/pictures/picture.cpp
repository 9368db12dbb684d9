#include "core/pictures/picture.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <unordered_map>

namespace toruslife {
namespace {

constexpr int kMaxZoom = 32;
constexpr int kTrailFade = 16;  // Out of 255, for each picture.

/// Numbers the colours. Those that agree under `mask` in each channel count as one.
class ColourTable {
 public:
  ColourTable(const Palette& palette, std::uint8_t mask) : palette_(palette), mask_(mask) {}

  /// Nothing if the table is full.
  std::optional<std::uint8_t> number_of(Sample sample) {
    // Occupied samples have full trails, so the density and one other byte decide the colour.
    const int detail = sample.density == 0      ? sample.trail
                       : palette_.by_neighbours ? sample.neighbours
                                                : sample.state;
    std::int16_t& number = by_sample_[sample.density * 256 + detail];
    if (number < 0) number = add(palette_.colour_of(sample));
    return number < 256 ? std::optional<std::uint8_t>(number) : std::nullopt;
  }

  [[nodiscard]] const std::vector<Colour>& colours() const { return colours_; }

 private:
  std::int16_t add(Colour colour) {
    const std::uint32_t key = std::bit_cast<std::uint32_t>(colour) & mask_ * 0x01010101U;
    const auto [entry, is_new] = by_colour_.try_emplace(key, colours_.size());
    if (is_new) colours_.push_back(colour);
    return entry->second;
  }

  const Palette& palette_;
  std::uint8_t mask_;
  std::vector<std::int16_t> by_sample_ = std::vector<std::int16_t>(256 * 256, -1);
  std::unordered_map<std::uint32_t, std::int16_t> by_colour_;
  std::vector<Colour> colours_;
};

std::optional<Picture> paint(const std::vector<Sample>& samples, const Framing& framing,
                             ColourTable table) {
  Picture picture{framing.width(), framing.height()};
  picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
  auto sample = samples.begin();
  for (auto pixel = picture.pixels.begin(); pixel != picture.pixels.end();) {
    const auto row = pixel;
    for (int x = 0; x < framing.viewport.width; ++x) {
      const std::optional<std::uint8_t> number = table.number_of(*sample++);
      if (!number) return std::nullopt;
      pixel = std::fill_n(pixel, framing.zoom, *number);
    }
    for (int copy = 1; copy < framing.zoom; ++copy) pixel = std::copy_n(row, picture.width, pixel);
  }
  picture.colours = table.colours();
  return picture;
}

}  // namespace

Framing frame_region(Rect region, Size pixels) {
  constexpr std::int64_t kOneCell = Viewport::kOneCell;
  const std::int64_t pitch = std::max({kOneCell, ceil_div(region.width * kOneCell, pixels.width),
                                       ceil_div(region.height * kOneCell, pixels.height)});
  const auto first_sample = [pitch](std::int64_t cell) {
    return (cell * kOneCell - wrap(cell * kOneCell, pitch)) / pitch;
  };
  const std::int64_t zoom = std::min(pixels.width / region.width, pixels.height / region.height);
  return {{.x = first_sample(region.x),
           .y = first_sample(region.y),
           .width = static_cast<int>(ceil_div(region.width * kOneCell, pitch)),
           .height = static_cast<int>(ceil_div(region.height * kOneCell, pitch)),
           .pitch = pitch},
          static_cast<int>(std::clamp<std::int64_t>(zoom, 1, kMaxZoom))};
}

Photographer::Photographer(const Framing& framing, PictureStyle style)
    : framing_(framing), style_(style) {
  framing_.viewport.count_neighbours = style.mode == ColourMode::Neighbours;
}

Picture Photographer::take(const World& world) {
  last_ = world.engine().sample(world.grid(), world.topology(), framing_.viewport, last_.get(),
                                kTrailFade);
  const std::vector<Sample> samples = samples_of(*last_);
  const Palette palette = make_palette(*style_.theme, world.rule().states, style_.mode);
  // Only many states shaded by density make too many colours; close ones then merge.
  for (std::uint8_t mask = 0xff;; mask <<= 1) {
    if (auto picture = paint(samples, framing_, {palette, mask})) return std::move(*picture);
  }
}

std::vector<Sample> samples_of(const Frame& frame) {
  std::vector<Sample> samples(static_cast<std::size_t>(frame.viewport().width) *
                              frame.viewport().height);
  frame.copy_to_host(samples);
  return samples;
}

}  // namespace toruslife
