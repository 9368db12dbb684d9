#include "render/view_renderer.hpp"

#include <GL/glew.h>
#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "core/assets.hpp"

namespace toruslife {
namespace {

constexpr std::int64_t kMaxGhostSide = 2048;
// Grid lines fade in between these sizes of a cell, in widths of a line.
constexpr double kLinesAppear = 4;
constexpr double kLinesFull = 12;
// From this many cells to a pixel, an ordinary object would be a speck, and lone ones get a halo.
constexpr double kHaloPitch = 3;
// A world this crowded has few lone objects, and looking for them costs an H200 1.5 ms a frame.
constexpr double kHaloDensity = 0.005;
constexpr double kSeamStrength = 0.6;
constexpr double kLeastSeamSpacing = 6;  // In widths of a line.

double pitch_of(const Viewport& viewport) {
  return static_cast<double>(viewport.pitch) / Viewport::kOneCell;
}

double line_strength(const Scene& scene) {
  const double cell = scene.camera.scale() / scene.line_pixels;
  return scene.grid_lines
             ? std::clamp((cell - kLinesAppear) / (kLinesFull - kLinesAppear), 0.0, 1.0)
             : 0;
}

/// 255 for each square of `block` cells (a power of two) that has a cell in it.
std::vector<std::uint8_t> occupied_blocks(const Bitmap& cells, std::int64_t block, Size texels) {
  std::vector<std::uint8_t> blocks(texels.width * texels.height);
  const std::uint64_t one_block = block >= 64 ? ~0ULL : (1ULL << block) - 1;
  const int shift = std::countr_zero<std::uint64_t>(block);
  for (int plane = 0; plane < cells.planes(); ++plane) {
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
      std::uint8_t* row = &blocks[(y >> shift) * texels.width];
      std::int64_t x = 0;
      for (std::uint64_t word : cells.row(plane, y)) {
        while (word != 0) {
          const int bit = std::countr_zero(word) >> shift << shift;
          row[(x + bit) >> shift] = 255;
          word &= ~(one_block << bit);
        }
        x += 64;
      }
    }
  }
  return blocks;
}

}  // namespace

ViewRenderer::ViewRenderer(bool allow_interop) : samples_(allow_interop) {
  tables_.resize({256, 2});
}

void ViewRenderer::draw(const Scene& scene, const std::shared_ptr<const Frame>& frame,
                        Size window) {
  if (frame && frame != frame_.lock()) {
    frame_ = frame;
    samples_.upload(frame, scene.canvas.size());
  }
  if (palette_ != scene.palette) upload_palette(scene.palette);
  if (scene.ghost.cells && scene.ghost.cells != ghost_cells_.lock()) {
    upload_ghost(scene.ghost.cells);
  }

  const Rect& canvas = scene.canvas;
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glViewport(canvas.x, window.height - canvas.y - canvas.height, canvas.width, canvas.height);
  choose_shader(scene);
  ghost_.bind(2);
  tables_.bind(1);
  samples_.texture().bind(0);
  shader_->set("ghost", 2);
  shader_->set("tables", 1);
  shader_->set("samples", 0);

  shader_->set("background", scene.palette.empty[0]);
  shader_->set("outside", mix(scene.palette.empty[0], rgb(0x808080), 0.06));
  shader_->set("accent", scene.accent);
  shader_->set("canvas_corner", canvas.x, window.height - canvas.y);
  place_samples(scene.camera);
  place_edges(scene);
  place_lines(scene);
  if (scene.ghost.cells) place_ghost(scene);
  shader_->draw();
}

void ViewRenderer::choose_shader(const Scene& scene) {
  const double scale = scene.camera.scale();
  const double pitch = pitch_of(samples_.viewport());
  const std::string head = fmt::format(
      "#version 330 core\nconst bool kBlend = {}, kHalo = {}, kLines = {}, kGhost = {}, "
      "kTorus = {}, kByNeighbours = {};\n",
      pitch == 1 && scale > 1 && scale != std::floor(scale),
      pitch >= kHaloPitch && scene.density < kHaloDensity, line_strength(scene) > 0,
      scene.ghost.cells != nullptr, scene.camera.topology() == Topology::Torus,
      scene.palette.by_neighbours);
  shader_ =
      &shaders_.try_emplace(head, head + std::string(asset("shaders/view.frag"))).first->second;
  shader_->use();
}

void ViewRenderer::upload_palette(const Palette& palette) {
  palette_ = palette;
  std::array rows{palette.occupied, palette.empty};
  for (int i = 0; i < 256; ++i) rows[1][i].a = palette.cover[i];
  tables_.write(tables_.size(), rows.data());
}

void ViewRenderer::upload_ghost(const std::shared_ptr<const Bitmap>& cells) {
  ghost_cells_ = cells;
  const Size size = cells->size();
  ghost_block_ =
      std::bit_ceil<std::uint64_t>(ceil_div(std::max(size.width, size.height), kMaxGhostSide));
  // Powers of two, so that each mipmap level lines up with the cells.
  const auto side = [&](std::int64_t length) -> std::int64_t {
    return std::bit_ceil<std::uint64_t>(ceil_div(length, ghost_block_));
  };
  ghost_.resize({side(size.width), side(size.height)});
  ghost_.write(ghost_.size(), occupied_blocks(*cells, ghost_block_, ghost_.size()).data());
  ghost_.build_mipmaps();
}

// The shader's floats are too coarse for grid coordinates. Each position is made relative to the
// canvas here, in doubles.
void ViewRenderer::place_samples(const Camera& camera) const {
  const Viewport& viewport = samples_.viewport();
  const double step = 1 / (pitch_of(viewport) * camera.scale());
  const Pixel grid_corner = camera.pixel_of({0, 0});
  shader_->set("sample_count", Point{viewport.width, viewport.height});
  shader_->set("first_sample", -grid_corner.x * step - viewport.x,
               -grid_corner.y * step - viewport.y);
  shader_->set("sample_step", step);
}

void ViewRenderer::place_edges(const Scene& scene) const {
  const Camera& camera = scene.camera;
  const Pixel period{camera.grid().width * camera.scale(), camera.grid().height * camera.scale()};
  shader_->set("period", period.x, period.y);
  shader_->set("inverse_period", 1 / period.x, 1 / period.y);
  shader_->set("line_width", scene.line_pixels);

  const Pixel corner = camera.pixel_of(camera.nearest_repeat({}).origin());
  const double inset = scene.line_pixels / 2 - 0.01;  // Never exactly between two pixels.
  shader_->set("seam", corner.x + inset, corner.y + inset);
  const bool torus = camera.topology() == Topology::Torus;
  const bool seam =
      scene.seam && std::min(period.x, period.y) > kLeastSeamSpacing * scene.line_pixels;
  shader_->set("seam_strength", seam || !torus ? kSeamStrength : 0.0);

  const Pixel low =
      torus ? Pixel{camera.middle().x - period.x / 2, camera.middle().y - period.y / 2} : corner;
  const double margin = torus ? 0.5 : 0;
  shader_->set("bright_low", low.x - margin, low.y - margin);
  shader_->set("bright_high", low.x + period.x + margin, low.y + period.y + margin);
}

void ViewRenderer::place_lines(const Scene& scene) const {
  const Camera& camera = scene.camera;
  const Size grid = camera.grid();
  shader_->set("scale", camera.scale());
  shader_->set("grid_cells", Point{grid.width, grid.height});
  const Point first = camera.cell_at({});
  const Pixel first_corner = camera.pixel_of(first);

  shader_->set("first_cell", Point{wrap(first.x, grid.width), wrap(first.y, grid.height)});
  shader_->set("first_cell_corner", first_corner.x, first_corner.y);
  shader_->set("line_strength", line_strength(scene));
}

void ViewRenderer::place_ghost(const Scene& scene) const {
  const Rect rect = scene.camera.nearest_repeat(scene.ghost.rect);
  const Pixel corner = scene.camera.pixel_of(rect.origin());
  const Orientation turn = scene.ghost.orientation;
  const double scale = scene.camera.scale();
  shader_->set("ghost_corner", corner.x, corner.y);
  shader_->set("ghost_size", rect.width * scale, rect.height * scale);
  shader_->set("ghost_texel", ghost_block_ * scale);
  shader_->set("ghost_turn", turn.flip_x, turn.flip_y, turn.transpose);
}

}  // namespace toruslife
