#include "core/pictures/image_file.hpp"

#include <fmt/core.h>
#include <gif_lib.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <bit>

#include "core/error.hpp"
#include "core/formats/write.hpp"

namespace toruslife {
namespace {

constexpr int kFrameCentiseconds = 4;

int append_bytes(GifFileType* file, const GifByteType* bytes, int count) {
  try {
    static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
    return count;
  } catch (const std::bad_alloc&) {
    return 0;  // An exception must not pass through C.
  }
}

/// Makes the pixels that stay the same transparent, if most do, as they then compress to little.
/// Returns the transparent colour's number, or NO_TRANSPARENT_COLOR.
int hide_unchanged(Picture& frame, const Picture& shown) {
  if (shown.pixels.empty() || frame.colours.size() == 256) return NO_TRANSPARENT_COLOR;
  const auto clear = static_cast<std::uint8_t>(frame.colours.size());
  std::vector<std::uint8_t> pixels = frame.pixels;
  // Changes of colour along a row stand in for the compressed size.
  std::int64_t changes_saved = 0;
  for (std::size_t index = 0; index < pixels.size(); ++index) {
    if (frame.colours[pixels[index]] == shown.colours[shown.pixels[index]]) pixels[index] = clear;
    if (index == 0) continue;
    changes_saved += static_cast<int>(frame.pixels[index] != frame.pixels[index - 1]) -
                     static_cast<int>(pixels[index] != pixels[index - 1]);
  }
  if (changes_saved <= 0) return NO_TRANSPARENT_COLOR;
  frame.pixels = std::move(pixels);
  frame.colours.emplace_back();
  return clear;
}

}  // namespace

std::optional<ImageFormat> image_format_of(const std::filesystem::path& path) {
  if (has_extension(path, ".png")) return ImageFormat::Png;
  if (has_extension(path, ".gif")) return ImageFormat::Gif;
  return std::nullopt;
}

Framing usual_framing(Rect region, ImageFormat format) {
  const Interval range = format == ImageFormat::Png ? Interval{1024, 4096} : Interval{640, 1024};
  const auto pixels =
      std::clamp<std::int64_t>(std::max(region.width, region.height), range.min, range.max);
  return frame_region(region, {pixels, pixels});
}

std::string png_bytes(const Picture& picture) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(picture.width),
                  .height = static_cast<png_uint_32>(picture.height),
                  .format = PNG_FORMAT_RGBA_COLORMAP,
                  .flags = PNG_IMAGE_FLAG_FAST,
                  .colormap_entries = static_cast<png_uint_32>(picture.colours.size())};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels.data(), 0,
                                picture.colours.data()) == 0) {
    throw Error(fmt::format("cannot make the PNG: {}", image.message));
  }
  bytes.resize(size);
  return bytes;
}

GifEncoder::GifEncoder()
    : file_(EGifOpen(&bytes_, append_bytes, nullptr),
            [](GifFileType* file) { EGifCloseFile(file, nullptr); }) {
  if (!file_) throw std::bad_alloc();
}

void GifEncoder::start(const Picture& frame) {
  GifFileType* const file = file_.get();
  EGifSetGifVersion(file, true);
  require(EGifPutScreenDesc(file, frame.width, frame.height, 8, 0, nullptr));
  constexpr std::string_view kLoopExtension = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForever{1, 0, 0};
  require(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
  require(EGifPutExtensionBlock(file, kLoopExtension.size(), kLoopExtension.data()));
  require(EGifPutExtensionBlock(file, kForever.size(), kForever.data()));
  require(EGifPutExtensionTrailer(file));
}

void GifEncoder::add(const Picture& frame) {
  if (shown_.pixels.empty()) start(frame);
  Picture changes = frame;
  const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                     .DelayTime = kFrameCentiseconds,
                                     .TransparentColor = hide_unchanged(changes, shown_)};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  require(
      EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

  std::vector<GifColorType> colours(
      std::bit_ceil(std::max<std::size_t>(changes.colours.size(), 2)));
  std::ranges::transform(changes.colours, colours.begin(),
                         [](Colour colour) { return GifColorType{colour.r, colour.g, colour.b}; });
  const ColorMapObject map{.ColorCount = static_cast<int>(colours.size()),
                           .BitsPerPixel = std::countr_zero(colours.size()),
                           .Colors = colours.data()};
  require(EGifPutImageDesc(file_.get(), 0, 0, frame.width, frame.height, false, &map));
  require(EGifPutLine(file_.get(), changes.pixels.data(), static_cast<int>(changes.pixels.size())));
  shown_ = frame;
}

std::string GifEncoder::finish() {
  file_.reset();
  return std::move(bytes_);
}

void GifEncoder::require(int status) const {
  if (status == GIF_OK) return;
  const char* cause = GifErrorString(file_->Error);
  throw Error(fmt::format("cannot make the GIF: {}", cause != nullptr ? cause : "out of memory"));
}

}  // namespace toruslife
