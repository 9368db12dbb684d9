#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/frame.hpp"
#include "render/gl_objects.hpp"
#include "render/interop.hpp"

namespace toruslife {

/// The latest frame's samples, in the top left corner of a texture the size of the canvas.
class FrameTexture {
 public:
  explicit FrameTexture(bool allow_interop) : allow_interop_(allow_interop) {}

  /// `canvas` is the size that later frames may reach.
  void upload(const std::shared_ptr<const Frame>& frame, Size canvas);

  [[nodiscard]] const Texture& texture() const { return texture_; }
  /// Empty until the first upload.
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  /// How the latest frame arrived: "CUDA-GL interop" or "host copy".
  [[nodiscard]] std::string_view path() const { return interop_ ? "CUDA-GL interop" : "host copy"; }

 private:
  bool upload_on_device(const std::shared_ptr<const Frame>& frame);

  Texture texture_{Texture::Format::Rgba};
  std::unique_ptr<Interop> interop_;  // After the texture, so that it lets go first.
  bool allow_interop_;
  Viewport viewport_;
  std::vector<Sample> host_samples_;
};

}  // namespace toruslife
