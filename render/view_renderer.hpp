#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "render/frame_texture.hpp"
#include "render/gl_objects.hpp"
#include "render/scene.hpp"

namespace toruslife {

/// Draws the canvas with assets/shaders/view.frag. Belongs to the OpenGL thread.
class ViewRenderer {
 public:
  explicit ViewRenderer(bool allow_interop);

  /// Clears the window and draws `frame` (may be null) where its cells lie under the scene's
  /// camera, which may have moved since they were sampled.
  void draw(const Scene& scene, const std::shared_ptr<const Frame>& frame, Size window);

  [[nodiscard]] std::string_view display_path() const { return samples_.path(); }

 private:
  void choose_shader(const Scene& scene);
  void upload_palette(const Palette& palette);
  void upload_ghost(const std::shared_ptr<const Bitmap>& cells);
  void place_samples(const Camera& camera) const;
  void place_edges(const Scene& scene) const;
  void place_lines(const Scene& scene) const;
  void place_ghost(const Scene& scene) const;

  std::map<std::string, ScreenShader> shaders_;  // By the lines that choose their features.
  const ScreenShader* shader_ = nullptr;
  FrameTexture samples_;
  std::weak_ptr<const Frame> frame_;
  Texture tables_{Texture::Format::Rgba};
  std::optional<Palette> palette_;
  Texture ghost_{Texture::Format::Grey};
  std::weak_ptr<const Bitmap> ghost_cells_;
  std::int64_t ghost_block_ = 1;  // Cells along each side of one of the ghost's texels.
};

}  // namespace toruslife
