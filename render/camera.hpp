// What part of the grid the canvas shows. Pure arithmetic, in doubles, which hold a cell's position
// to a millionth of a pixel anywhere on the largest grid.
#pragma once

#include <optional>

#include "core/frame.hpp"
#include "core/geometry.hpp"

namespace toruslife {

/// A position or a distance on the canvas, in device pixels from its top left corner.
struct Pixel {
  double x = 0;
  double y = 0;
  bool operator==(const Pixel&) const = default;
};

/// The camera roams over a torus's repeats, so its cell coordinates are not wrapped.
class Camera {
 public:
  static constexpr double kMaxScale = 128;

  /// A view of the whole grid stays one when the canvas or the grid changes.
  void set_canvas(Size pixels);
  void set_grid(Size grid, Topology topology);
  /// The display's scale, which close_scale() follows.
  void set_pixels_per_point(double pixels) { pixels_per_point_ = pixels; }

  [[nodiscard]] Size canvas() const { return canvas_; }
  [[nodiscard]] Size grid() const { return grid_; }
  [[nodiscard]] Topology topology() const { return topology_; }
  [[nodiscard]] Pixel middle() const { return {canvas_.width / 2.0, canvas_.height / 2.0}; }
  /// Pixels for each cell.
  [[nodiscard]] double scale() const;
  /// A scale at which single cells are easy to tell apart and to click on.
  [[nodiscard]] double close_scale() const;

  [[nodiscard]] Point cell_at(Pixel pixel) const;
  /// Of the cell's top left corner.
  [[nodiscard]] Pixel pixel_of(Point cell) const;
  /// On a torus, the repeat of `cells` that is nearest to the middle of the view.
  [[nodiscard]] Rect nearest_repeat(Rect cells) const;
  /// Samples that cover the canvas: one for each pixel, or for each cell if those are larger.
  [[nodiscard]] Viewport viewport() const;

  /// Moves the cells by `distance`, at once.
  void drag(Pixel distance);

  // These start a movement, which advance() plays.
  void glide(Pixel distance);
  /// The cell under `anchor` stays there.
  void zoom(double factor, Pixel anchor);
  /// To the next power of two, closer (+1) or further (-1).
  void zoom_step(int direction, Pixel anchor);
  void fit_grid();
  /// Shows `cells` with room around them.
  void fly_to(Rect cells);
  /// Flies to `cells`, or fits the grid if there are none or that shows them as large.
  void fit_cells(std::optional<Rect> cells);

  void advance(double seconds);
  void finish_moving() { now_ = goal_; }
  [[nodiscard]] bool moving() const { return now_ != goal_; }

 private:
  struct Pose {
    double x = 0.5;  // The cell coordinates of the middle of the canvas.
    double y = 0.5;
    double scale = 1;
    bool operator==(const Pose&) const = default;
  };

  [[nodiscard]] Pixel origin() const;
  [[nodiscard]] double scale_to_fit(Size cells) const;
  [[nodiscard]] double flight_scale(Size cells) const;
  [[nodiscard]] double allowed_scale(double scale) const;
  [[nodiscard]] Pose allowed(Pose pose) const;
  [[nodiscard]] Pose moved(Pose pose, Pixel distance) const;
  void aim(Pose goal);
  void settle_after_change();

  Size canvas_{1, 1};
  Size grid_{1, 1};
  Topology topology_ = Topology::Torus;
  double pixels_per_point_ = 1;
  Pose now_;
  Pose goal_;
  bool fitted_ = true;
};

}  // namespace toruslife
