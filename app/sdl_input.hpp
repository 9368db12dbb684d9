#pragma once

#include <SDL.h>

#include <optional>
#include <string>

#include "app/sdl_window.hpp"
#include "ui/chrome/layout.hpp"
#include "ui/workspace.hpp"

namespace toruslife {

/// Sends each of SDL's events to ImGui, the action table or the tools. The last two take events as
/// they come, and not once a frame, so that no key and no bend in a stroke is lost.
class SdlInput {
 public:
  SdlInput(SdlWindow& window, Workspace& workspace)
      : window_(window), workspace_(workspace), context_(workspace.context()) {}

  /// Handles the next event, waiting this long for one. False if none came, or if ImGui, which
  /// looks only once a frame, has to see the last event before it gets the next.
  bool take_event(int timeout_milliseconds);
  /// Whether the user has done anything since the last frame.
  [[nodiscard]] bool stirred() const { return stirred_; }

  [[nodiscard]] const Mouse& mouse() const { return mouse_; }

  /// After ImGui's NewFrame(), with that frame's canvas.
  void begin_frame(Box canvas);

 private:
  void handle(const SDL_Event& event);
  /// Handles it again after the next frame.
  void hold_back(const SDL_Event& event);
  void handle_key(const SDL_Event& event);
  void handle_button(const SDL_Event& event);
  void handle_wheel(const SDL_Event& event);
  void handle_drop(const SDL_DropEvent& event);
  void handle_window(const SDL_WindowEvent& event);
  [[nodiscard]] bool on_canvas() const;
  void place_pointer();

  SdlWindow& window_;
  Workspace& workspace_;
  Context& context_;
  Box canvas_;
  Mouse mouse_;
  std::optional<SDL_Event> held_back_;
  std::string dropped_text_;    // SDL hands it over a line at a time.
  int frames_before_keys_ = 0;  // While the keyboard passes to or from a field or a dialog.
  std::size_t messages_seen_ = 0;
  bool shift_ = false;  // As of the last event handled; SDL's own state is ahead of that.
  bool moved_ = false;
  bool typed_ = false;
  bool needs_frame_ = false;
  bool stirred_ = false;
};

}  // namespace toruslife
