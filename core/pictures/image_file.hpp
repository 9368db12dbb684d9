// PNG and animated GIF.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "core/pictures/picture.hpp"

struct GifFileType;

namespace toruslife {

enum class ImageFormat { Png, Gif };

/// By extension, in either case.
std::optional<ImageFormat> image_format_of(const std::filesystem::path& path);

/// Magnifies a small region, and reduces only one that would make a very large file.
Framing usual_framing(Rect region, ImageFormat format);

std::string png_bytes(const Picture& picture);

inline constexpr int kMaxGifFrames = 2000;

/// A looping GIF at 25 frames a second, kept compressed in memory.
class GifEncoder {
 public:
  GifEncoder();
  GifEncoder(const GifEncoder&) = delete;
  GifEncoder& operator=(const GifEncoder&) = delete;

  /// All frames have the first one's size.
  void add(const Picture& frame);
  /// Ends the file, which has a frame.
  [[nodiscard]] std::string finish();

 private:
  void start(const Picture& frame);
  void require(int status) const;

  std::string bytes_;
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
  Picture shown_;  // The last frame.
};

}  // namespace toruslife
