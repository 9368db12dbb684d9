// Pictures are decoded by the libraries' own readers and compared with the cells.
#include <gif_lib.h>
#include <png.h>

#include <algorithm>

#include "core/formats/read.hpp"
#include "core/pictures/image_file.hpp"
#include "core/pictures/text_picture.hpp"
#include "core/world/plan.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/scratch.hpp"

namespace toruslife::testing_support {
namespace {

using Pixels = std::vector<Colour>;

Pixels decoded_png(const std::string& bytes) {
  png_image image{.version = PNG_IMAGE_VERSION};
  EXPECT_TRUE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  image.format = PNG_FORMAT_RGBA;
  Pixels pixels(image.width * image.height);
  EXPECT_TRUE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr));
  return pixels;
}

/// As a viewer shows them, each over the last.
std::vector<Pixels> decoded_gif(const std::string& bytes) {
  const Scratch scratch;
  scratch.write("a.gif", bytes);
  GifFileType* file = DGifOpenFileName((scratch / "a.gif").c_str(), nullptr);
  if (file == nullptr) return {};
  EXPECT_EQ(DGifSlurp(file), GIF_OK);
  std::vector<Pixels> frames;
  Pixels shown(file->SWidth * file->SHeight);
  for (int frame = 0; frame < file->ImageCount; ++frame) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(file, frame, &control);
    const SavedImage& image = file->SavedImages[frame];
    for (std::size_t index = 0; index < shown.size(); ++index) {
      if (image.RasterBits[index] == control.TransparentColor) continue;
      const GifColorType colour = image.ImageDesc.ColorMap->Colors[image.RasterBits[index]];
      shown[index] = {colour.Red, colour.Green, colour.Blue};
    }
    frames.push_back(shown);
  }
  DGifCloseFile(file, nullptr);
  return frames;
}

class Pictures : public EngineTest {
 protected:
  World soup(const char* rule, Size size) {
    return {engine(), plan_world({size, parse_rule(rule), 1, 0.3})};
  }

  Pixels expected(const World& world, Rect region, int zoom) {
    const Bitmap cells = cells_of(world.grid());
    Pixels pixels;
    for (std::int64_t y = 0; y < region.height * zoom; ++y) {
      for (std::int64_t x = 0; x < region.width * zoom; ++x) {
        const int state =
            state_at(cells, world.topology(), region.x + x / zoom, region.y + y / zoom);
        pixels.push_back(state == 0 ? theme.background
                                    : state_colour(theme, state, world.rule().states));
      }
    }
    return pixels;
  }

  const Theme& theme = themes().back();
};

TEST_P(Pictures, APngShowsEachStateAcrossTheSeam) {
  World world = soup("345/2/4", {50, 40});
  world.advance(6);
  const Rect region{-7, 30, 33, 20};
  const Picture picture = Photographer(frame_region(region, {100, 100}), {&theme}).take(world);
  EXPECT_EQ(picture.width, 99);
  EXPECT_TRUE(decoded_png(png_bytes(picture)) == expected(world, region, 3));
}

TEST_P(Pictures, AGifShowsEachGeneration) {
  World world = soup("B3/S23", {40, 30});
  Photographer photographer(frame_region(whole(world.size()), {80, 80}), {&theme});
  GifEncoder animation;
  std::vector<Pixels> frames;
  for (int frame = 0; frame < 12; ++frame, world.advance(frame < 4 ? 1 : 100)) {
    animation.add(photographer.take(world));
    frames.push_back(expected(world, whole(world.size()), 2));
  }
  EXPECT_TRUE(decoded_gif(animation.finish()) == frames);
}

TEST_P(Pictures, AReducedPictureKeepsALoneCellAndAtMost256Colours) {
  const World lone(engine(),
                   plan_world({Size{3000, 2000}}, std::make_shared<Pattern>(parse_pattern("o!"))));
  const Picture picture = Photographer(frame_region(whole(lone.size()), {90, 90}), {}).take(lone);
  EXPECT_EQ(Size({picture.width, picture.height}), (Size{90, 60}));
  EXPECT_EQ(std::ranges::count(picture.pixels, picture.pixels[0]), 90 * 60 - 1);

  Bitmap cells({1024, 1024}, kMaxPlanes);  // Density rises to the right, and the state downwards.
  for (int y = 0; y < 1024; ++y) {
    for (int x = 0; x < 1024; ++x) cells.set(x, y, y % 8 * 8 + x % 8 < x / 16 ? y / 8 * 2 + 1 : 0);
  }
  const World busy(engine(), plan_world({cells.size(), parse_rule("/2/256")},
                                        std::make_shared<Pattern>(pattern_of(cells))));
  const Picture shaded = Photographer(frame_region(whole(busy.size()), {128, 128}), {}).take(busy);
  EXPECT_GT(shaded.colours.size(), 16U);
  EXPECT_LE(shaded.colours.size(), 256U);
  EXPECT_LT(std::ranges::max(shaded.pixels), shaded.colours.size());
}

TEST_P(Pictures, TextShowsASmallGridWholeAndALargeOneCropped) {
  const auto glider = std::make_shared<Pattern>(parse_pattern("bo$2bo$3o!"));
  const World small(engine(), plan_world({Size{4, 3}}, glider));
  EXPECT_EQ(text_picture(small, {80, 80}, Glyphs::Ascii), "..O.\n...O\n.OOO\n");
  EXPECT_EQ(text_picture(small, {80, 80}, Glyphs::HalfBlocks), "┌────┐\n│  ▀▄│\n│ ▀▀▀│\n└────┘\n");
  const World large(engine(), plan_world({}, glider));
  EXPECT_EQ(text_picture(large, {80, 80}, Glyphs::Ascii),
            "The 3x3 cells from -1,-1:\n.O.\n..O\nOOO\n");
}

ON_EACH_ENGINE(Pictures);

}  // namespace
}  // namespace toruslife::testing_support
