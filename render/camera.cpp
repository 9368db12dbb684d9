#include "render/camera.hpp"

#include <algorithm>
#include <cmath>

namespace toruslife {
namespace {

constexpr double kFitShare = 0.96;
// Zooming out further would only sample more and more repeats of a large grid.
constexpr double kFurthestShareOfFit = 0.6;
constexpr double kFlightShare = 0.6;
constexpr double kCloseCellPoints = 16;
// A movement covers 63% of what is left in this time.
constexpr double kEaseSeconds = 0.05;

std::int64_t floor_of(double value) {
  return static_cast<std::int64_t>(std::floor(value));
}

std::int64_t pitch_for(double scale) {
  return std::max<std::int64_t>(Viewport::kOneCell, std::llround(Viewport::kOneCell / scale));
}

}  // namespace

void Camera::set_canvas(Size pixels) {
  pixels = {std::max<std::int64_t>(1, pixels.width), std::max<std::int64_t>(1, pixels.height)};
  if (pixels == canvas_) return;
  canvas_ = pixels;
  settle_after_change();
}

void Camera::set_grid(Size grid, Topology topology) {
  if (grid == grid_ && topology == topology_) return;
  // Resizing keeps cells at their distance from the middle, and the view stays with them.
  const Point cell = cell_at(middle());
  const Point kept =
      from_golly(to_golly({wrap(cell.x, grid_.width), wrap(cell.y, grid_.height)}, grid_), grid);
  goal_ = {now_.x + (kept.x - cell.x), now_.y + (kept.y - cell.y), now_.scale};
  grid_ = grid;
  topology_ = topology;
  settle_after_change();
}

void Camera::settle_after_change() {
  if (fitted_) fit_grid();
  now_ = goal_ = allowed(goal_);
}

double Camera::scale() const {
  // Zoomed out, a pixel is exactly one sample, so that no sample falls between two pixels.
  return now_.scale >= 1 ? now_.scale : double{Viewport::kOneCell} / pitch_for(now_.scale);
}

double Camera::close_scale() const {
  return std::round(kCloseCellPoints * pixels_per_point_);
}

/// The canvas's corner, in whole pixels from the grid's corner, which keeps edges sharp.
Pixel Camera::origin() const {
  return {std::round(now_.x * scale() - middle().x), std::round(now_.y * scale() - middle().y)};
}

Point Camera::cell_at(Pixel pixel) const {
  const Pixel corner = origin();
  return {floor_of((corner.x + pixel.x) / scale()), floor_of((corner.y + pixel.y) / scale())};
}

Pixel Camera::pixel_of(Point cell) const {
  const Pixel corner = origin();
  return {cell.x * scale() - corner.x, cell.y * scale() - corner.y};
}

Rect Camera::nearest_repeat(Rect cells) const {
  if (topology_ == Topology::Plane) return cells;
  cells.x += grid_.width * std::llround((now_.x - cells.x - cells.width / 2.0) / grid_.width);
  cells.y += grid_.height * std::llround((now_.y - cells.y - cells.height / 2.0) / grid_.height);
  return cells;
}

Viewport Camera::viewport() const {
  const Pixel corner = origin();
  const double sample_pixels = std::max(1.0, scale());
  const auto count = [&](std::int64_t pixels) {
    return static_cast<int>(std::ceil(pixels / sample_pixels)) + (sample_pixels > 1 ? 1 : 0);
  };
  return {floor_of(corner.x / sample_pixels), floor_of(corner.y / sample_pixels),
          count(canvas_.width), count(canvas_.height), pitch_for(now_.scale)};
}

double Camera::scale_to_fit(Size cells) const {
  return std::min(static_cast<double>(canvas_.width) / cells.width,
                  static_cast<double>(canvas_.height) / cells.height);
}

double Camera::allowed_scale(double scale) const {
  return std::clamp(scale, std::min(1.0, kFurthestShareOfFit * scale_to_fit(grid_)), kMaxScale);
}

Camera::Pose Camera::allowed(Pose pose) const {
  pose.scale = allowed_scale(pose.scale);
  if (topology_ == Topology::Plane) {
    pose.x = std::clamp<double>(pose.x, 0, grid_.width);
    pose.y = std::clamp<double>(pose.y, 0, grid_.height);
  }
  return pose;
}

Camera::Pose Camera::moved(Pose pose, Pixel distance) const {
  return allowed({pose.x - distance.x / scale(), pose.y - distance.y / scale(), pose.scale});
}

void Camera::aim(Pose goal) {
  goal_ = allowed(goal);
  fitted_ = false;
}

void Camera::drag(Pixel distance) {
  now_ = moved(now_, distance);
  glide(distance);
}

void Camera::glide(Pixel distance) {
  aim(moved(goal_, distance));
}

void Camera::zoom(double factor, Pixel anchor) {
  const double closer = allowed_scale(goal_.scale * factor);
  const double shift = 1 / now_.scale - 1 / closer;
  aim({now_.x + (anchor.x - middle().x) * shift, now_.y + (anchor.y - middle().y) * shift, closer});
}

void Camera::zoom_step(int direction, Pixel anchor) {
  zoom(std::exp2(std::round(std::log2(goal_.scale)) + direction) / goal_.scale, anchor);
}

void Camera::fit_grid() {
  const Rect cells = nearest_repeat(whole(grid_));
  double fit = kFitShare * scale_to_fit(grid_);
  // Cells of a whole number of pixels look even; take that if it costs little room.
  const double even = std::floor(scale_to_fit(grid_));
  if (even >= 0.75 * fit) fit = even;
  aim({cells.x + cells.width / 2.0, cells.y + cells.height / 2.0, fit});
  fitted_ = true;
}

double Camera::flight_scale(Size cells) const {
  const double fit = std::min(close_scale(), kFlightShare * scale_to_fit(cells));
  return fit >= 2 ? std::floor(fit) : fit;
}

void Camera::fly_to(Rect cells) {
  cells = nearest_repeat(cells);
  aim({cells.x + cells.width / 2.0, cells.y + cells.height / 2.0, flight_scale(cells.size())});
}

void Camera::fit_cells(std::optional<Rect> cells) {
  fit_grid();
  if (cells && flight_scale(cells->size()) > goal_.scale) fly_to(*cells);
}

void Camera::advance(double seconds) {
  if (!moving()) return;
  const double share = 1 - std::exp(-seconds / kEaseSeconds);
  const double next = now_.scale * std::pow(goal_.scale / now_.scale, share);
  // Moving in step with the width of the view keeps a zoom's anchor still.
  const bool zooming = std::abs(goal_.scale / now_.scale - 1) > 1e-3;
  const double along =
      zooming ? (1 / next - 1 / now_.scale) / (1 / goal_.scale - 1 / now_.scale) : share;
  now_ = {std::lerp(now_.x, goal_.x, along), std::lerp(now_.y, goal_.y, along), next};
  if (!zooming && std::hypot(goal_.x - now_.x, goal_.y - now_.y) * next < 0.5) finish_moving();
}

}  // namespace toruslife
