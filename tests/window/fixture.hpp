// A fixture that runs the real program on an X display, and works it with xdotool.
//
// TORUSLIFE_TEST_DISPLAY names a display with no window manager to use, in place of a private Xvfb.
// TORUSLIFE_TEST_BINARY is the path of the program, in place of the one built with these tests.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "tests/support/child.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/scratch.hpp"
#include "tests/window/screen.hpp"

namespace toruslife::testing_support {

class WindowTest : public EngineTest {
 protected:
  using Words = std::vector<std::string>;

  void SetUp() override;
  void TearDown() override;
  /// Of the private Xvfb.
  [[nodiscard]] virtual std::string screen_size() const { return "1280x900"; }

  /// On this suite's engine unless the arguments name one, in a home folder of its own.
  void start(Words arguments, Child::Environment environment = {});
  /// Starts it paused, and waits for its first frame. Throws if that does not come.
  void open(Words arguments, Child::Environment environment = {});

  void xdotool(Words words);
  /// X's names for them, such as "ctrl+z" and "Return".
  void keys(Words names);
  /// Types the text, and presses Enter.
  void enter(const std::string& text);
  /// Cells may lie in a repeat of the grid.
  void point_at(Point cell);
  void drag(Point from, Point to);
  void click(Point cell) { drag(cell, cell); }
  /// For the controls, at a pixel of the window.
  void click_pixel(Point pixel);

  /// These wait, and fail with what they last saw.
  testing::AssertionResult title_has(const std::string& text);
  testing::AssertionResult log_has(const std::string& text);
  /// The middle of each cell has the default theme's colour for it. The grid must be in view.
  testing::AssertionResult shows(const Bitmap& cells);

  [[nodiscard]] std::string title() const { return screen_->title(window_) + " "; }
  [[nodiscard]] std::uint64_t generation() const;
  [[nodiscard]] Screenshot canvas() const { return screen_->capture(window_, view().canvas); }
  /// The canvas, once it has stopped changing.
  [[nodiscard]] Screenshot still_canvas() const;
  [[nodiscard]] std::string window_id() const { return std::to_string(window_); }
  [[nodiscard]] const std::filesystem::path& home() const { return home_; }
  [[nodiscard]] Child& program() const { return *program_; }

  /// As the program's debug log last gave it, in pixels of the window.
  struct View {
    Rect canvas;
    Point grid_corner;
    double scale = 0;
    [[nodiscard]] Point middle_of(Point cell) const;
  };
  [[nodiscard]] View view() const;

 private:
  Scratch scratch_;
  const std::filesystem::path& home_ = scratch_.folder();
  std::string display_;
  std::unique_ptr<Child> server_;
  std::unique_ptr<XScreen> screen_;
  std::unique_ptr<Child> program_;
  WindowId window_ = 0;
};

}  // namespace toruslife::testing_support
