// The tools: what the pointer does on the canvas, the selection, and the paste that floats over it.
#pragma once

#include <memory>
#include <optional>

#include "core/simulation/simulation.hpp"
#include "render/scene.hpp"
#include "ui/preferences.hpp"

namespace toruslife {

enum class Tool { Draw, Erase, Select, Pan };
enum class Button { Left, Middle, Right };

/// A pattern that is ready to float. Large ones take a while to make, so any thread may.
struct Clip {
  explicit Clip(std::shared_ptr<const Pattern> source);

  std::shared_ptr<const Pattern> pattern;
  std::shared_ptr<const Bitmap> preview;  // Null if it would be too large: an outline must do.
};

class Editor {
 public:
  Editor(Simulation& simulation, Camera& camera, const Preferences& preferences)
      : simulation_(simulation), camera_(camera), preferences_(preferences) {}

  [[nodiscard]] Tool tool() const { return tool_; }
  void set_tool(Tool tool);
  /// What the pencil draws.
  [[nodiscard]] int state() const { return state_; }
  void set_state(int state) { state_ = state; }

  /// Empty when the pointer leaves the canvas. During a drag it may lie beyond the canvas.
  void move_pointer(std::optional<Pixel> pointer);
  /// With `shift`, the selection is extended, and a paste stays for another stamp.
  void press(Button button, bool shift = false);
  void release(Button button);
  /// Follows the camera, and sends what has been drawn since the last call. Once a frame.
  void update(double seconds_since_last);

  [[nodiscard]] const std::optional<Pixel>& pointer() const { return pointer_; }
  /// Not wrapped.
  [[nodiscard]] std::optional<Point> hovered_cell() const;
  /// The tool that a drag is using, which the button may have chosen.
  [[nodiscard]] std::optional<Tool> dragging() const;

  /// Its corner is on the grid. On a torus the rest may cross the seam.
  [[nodiscard]] const std::optional<Rect>& selection() const { return selection_; }
  void select(std::optional<Rect> cells);

  /// The pattern follows the pointer until a click lands it.
  void start_paste(Clip clip);
  void start_paste(std::shared_ptr<const Pattern> pattern) {
    start_paste(Clip(std::move(pattern)));
  }
  void cancel_paste() { clip_.reset(); }
  /// The floating pattern, or null.
  [[nodiscard]] const Pattern* pasting() const { return clip_ ? clip_->pattern.get() : nullptr; }
  /// Where it would land; it has no size unless pasting.
  [[nodiscard]] Ghost ghost() const;
  void nudge_paste(Point cells);

  /// Turns the floating pattern, else the selection, else the whole grid.
  void transform(Orientation orientation);

 private:
  struct Drag {
    Button button;
    Tool tool;
    Point start;
    bool selects = false;  // A click that stays in its cell selects nothing.
    bool toggles = false;  // A click on a cell that is already drawn erases it; a drag draws.
  };

  void follow_pointer();
  /// What a still, close view shows in that cell.
  [[nodiscard]] std::optional<int> shown_state(Point cell) const;
  void send_stroke();
  void land_paste();

  Simulation& simulation_;
  Camera& camera_;
  const Preferences& preferences_;

  Tool tool_ = Tool::Draw;
  int state_ = 1;
  std::optional<Pixel> pointer_;
  std::optional<Drag> drag_;
  Stroke stroke_;  // Not yet sent, but for its first point if it continues.
  std::optional<Rect> selection_;

  std::optional<Clip> clip_;
  Orientation clip_orientation_;
  Point nudge_;
};

}  // namespace toruslife
