#include "ui/editor.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace toruslife {
namespace {

constexpr double kLargestPreviewCells = 1 << 28;
// The pixels across a cell from which a click can be meant for that very cell.
constexpr double kLeastToggleScale = 3;
// Selecting past the canvas's edge scrolls the view by this many times the overshoot.
constexpr double kScrollPerSecond = 10;

/// `first`, then `second`.
Orientation then(Orientation first, Orientation second) {
  if (second.transpose) std::swap(first.flip_x, first.flip_y);
  return {first.transpose != second.transpose, first.flip_x != second.flip_x,
          first.flip_y != second.flip_y};
}

/// Both corners included, and no larger than `most`: `start` is the one that stays.
Rect between(Point start, Point end, Size most) {
  end = {std::clamp(end.x, start.x - most.width + 1, start.x + most.width - 1),
         std::clamp(end.y, start.y - most.height + 1, start.y + most.height - 1)};
  return {std::min(start.x, end.x), std::min(start.y, end.y), std::abs(end.x - start.x) + 1,
          std::abs(end.y - start.y) + 1};
}

Point furthest_corner(Rect rect, Point from) {
  return {from.x > rect.x + rect.width / 2 ? rect.x : rect.x + rect.width - 1,
          from.y > rect.y + rect.height / 2 ? rect.y : rect.y + rect.height - 1};
}

}  // namespace

Clip::Clip(std::shared_ptr<const Pattern> source) : pattern(std::move(source)) {
  const double cells = static_cast<double>(pattern->size().width) * pattern->size().height;
  if (cells > 0 && cells <= kLargestPreviewCells) {
    preview = std::make_shared<const Bitmap>(pattern->to_bitmap());
  }
}

void Editor::set_tool(Tool tool) {
  tool_ = tool;
  cancel_paste();
}

std::optional<Point> Editor::hovered_cell() const {
  return pointer_ ? std::optional(camera_.cell_at(*pointer_)) : std::nullopt;
}

std::optional<Tool> Editor::dragging() const {
  return drag_ ? std::optional(drag_->tool) : std::nullopt;
}

void Editor::move_pointer(std::optional<Pixel> pointer) {
  if (drag_ && !pointer) return;
  if (dragging() == Tool::Pan) camera_.drag({pointer->x - pointer_->x, pointer->y - pointer_->y});
  pointer_ = pointer;
  follow_pointer();
}

void Editor::press(Button button, bool shift) {
  if (!pointer_ || drag_) return;
  if (clip_ && button != Button::Middle) {
    if (button == Button::Left) land_paste();
    if (button == Button::Right || !shift) cancel_paste();
    return;
  }
  const Tool tool = button == Button::Left    ? tool_
                    : button == Button::Right ? Tool::Erase
                                              : Tool::Pan;
  const Point cell = *hovered_cell();
  drag_ = Drag{button, tool, cell};
  if (tool == Tool::Draw || tool == Tool::Erase) {
    stroke_ = {{cell}, preferences_.brush, tool == Tool::Draw ? state_ : 0};
    drag_->toggles = tool == Tool::Draw && stroke_.brush == 1 && shown_state(cell) == state_;
  } else if (tool == Tool::Select) {
    if (shift && selection_)
      drag_->start = furthest_corner(camera_.nearest_repeat(*selection_), cell);
    select(std::nullopt);
    follow_pointer();
  }
}

void Editor::release(Button button) {
  if (!drag_ || drag_->button != button) return;
  if (std::exchange(drag_->toggles, false)) stroke_.state = 0;
  send_stroke();
  stroke_ = {};
  drag_.reset();
}

void Editor::update(double seconds_since_last) {
  if (dragging() == Tool::Select) {
    const auto scroll = [&](double at, double side) {
      return kScrollPerSecond * seconds_since_last * (std::clamp(at, 0.0, side) - at);
    };
    const Pixel distance{scroll(pointer_->x, camera_.canvas().width),
                         scroll(pointer_->y, camera_.canvas().height)};
    if (distance != Pixel{}) camera_.drag(distance);
  }
  follow_pointer();
  send_stroke();
}

void Editor::follow_pointer() {
  if (!drag_) return;
  const Point cell = *hovered_cell();
  if (!stroke_.points.empty() && stroke_.points.back() != cell) stroke_.points.push_back(cell);
  if (cell != drag_->start) drag_->toggles = false;
  if (drag_->tool == Tool::Select && (drag_->selects || cell != drag_->start)) {
    drag_->selects = true;
    const bool torus = camera_.topology() == Topology::Torus;
    select(between(drag_->start, cell, torus ? camera_.grid() : Size{4 * kMaxSide, 4 * kMaxSide}));
  }
}

std::optional<int> Editor::shown_state(Point cell) const {
  const std::shared_ptr<const Snapshot> snapshot = simulation_.snapshot();
  if (snapshot->running || !snapshot->frame || camera_.scale() < kLeastToggleScale)
    return std::nullopt;
  const Viewport& view = snapshot->frame->viewport();
  const Point at{cell.x - view.x, cell.y - view.y};
  if (view.pitch != Viewport::kOneCell || at.x < 0 || at.y < 0 || at.x >= view.width ||
      at.y >= view.height) {
    return std::nullopt;
  }
  std::vector<Sample> samples(view.width * view.height);
  try {
    snapshot->frame->copy_to_host(samples);
  } catch (const EngineFault&) {  // The simulation meets it too, and tells the user.
    return std::nullopt;
  }
  return samples[at.y * view.width + at.x].state;
}

void Editor::send_stroke() {
  if (stroke_.points.size() < (stroke_.continues ? 2U : 1U) || drag_->toggles) return;
  simulation_.apply(stroke_);
  stroke_.points = {stroke_.points.back()};
  stroke_.continues = true;
}

void Editor::select(std::optional<Rect> cells) {
  selection_.reset();
  if (!cells) return;
  const Size grid = camera_.grid();
  const Rect rect = region_on(*cells, grid, camera_.topology());
  if (rect.width <= 0 || rect.height <= 0) return;
  selection_ = rect_at({wrap(rect.x, grid.width), wrap(rect.y, grid.height)}, rect.size());
}

void Editor::start_paste(Clip clip) {
  clip_ = std::move(clip);
  clip_orientation_ = {};
  nudge_ = {};
}

Ghost Editor::ghost() const {
  if (!clip_) return {};
  const Point middle = camera_.cell_at(pointer_.value_or(camera_.middle()));
  const Size size = oriented(clip_->pattern->size(), clip_orientation_);
  return {
      clip_->preview, clip_orientation_,
      rect_at({middle.x + nudge_.x - size.width / 2, middle.y + nudge_.y - size.height / 2}, size)};
}

void Editor::nudge_paste(Point cells) {
  nudge_ = {nudge_.x + cells.x, nudge_.y + cells.y};
}

void Editor::land_paste() {
  simulation_.apply(
      Paste{clip_->pattern, ghost().rect.origin(), clip_orientation_, preferences_.blend});
}

void Editor::transform(Orientation orientation) {
  if (clip_) {
    clip_orientation_ = then(clip_orientation_, orientation);
    return;
  }
  if (selection_ == whole(camera_.grid())) selection_.reset();
  simulation_.apply(Transform{selection_, orientation});
  if (!selection_) return;
  // A selection that cannot be turned on this grid is refused, and stays as it is.
  const Rect turned = transformed_region(*selection_, orientation);
  if (region_on(turned, camera_.grid(), camera_.topology()).size() == turned.size()) select(turned);
}

}  // namespace toruslife
