// Owners of SDL's video system, of the window with its OpenGL context, and of ImGui's backends.
#pragma once

#include <SDL.h>

#include <atomic>
#include <memory>
#include <optional>
#include <string>

#include "core/geometry.hpp"
#include "ui/desktop.hpp"
#include "ui/imgui_compat.hpp"

namespace toruslife {

/// Throws Error if there is no display.
class SdlVideo {
 public:
  SdlVideo();
  ~SdlVideo() { SDL_Quit(); }
  SdlVideo(const SdlVideo&) = delete;
  SdlVideo& operator=(const SdlVideo&) = delete;
};

/// Ends the frame loop's wait for an event, from any thread.
class Waker {
 public:
  void wake();
  /// Whether wake() has been called since the last take().
  [[nodiscard]] bool pending() const { return pending_; }
  void take() { pending_ = false; }

 private:
  std::atomic<bool> pending_{false};
};

class SdlWindow final : public Desktop {
 public:
  /// Hidden until show(). With no size `asked`, it takes the `remembered` one if that fits the
  /// display, or else one that suits the `scale`, which is as for set_scale(). Throws Error if
  /// OpenGL 3.3 cannot be had.
  SdlWindow(std::optional<Size> asked, Size remembered, double scale, Waker& waker);

  [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
  [[nodiscard]] Waker& waker() const { return waker_; }

  void show() { SDL_ShowWindow(handle()); }
  /// In the desktop's units, which are ImGui's too.
  [[nodiscard]] Size size() const;
  [[nodiscard]] Size pixels() const;
  /// Pixels for each of the desktop's units: above 1 where the compositor does the scaling.
  [[nodiscard]] float density() const;
  [[nodiscard]] bool minimised() const;
  /// Neither maximised nor full screen.
  [[nodiscard]] bool floating() const;
  [[nodiscard]] int refresh_rate() const;

  /// Loads the fonts and the style again if this scale, or the display, calls for it. 0 follows the
  /// display. For use between frames, in an ImGuiSession.
  void set_scale(double scale);
  void set_title(const std::string& title);

  [[nodiscard]] bool closed() const { return closed_; }

  std::string clipboard() override;
  void set_clipboard(const std::string& text) override;
  [[nodiscard]] bool full_screen() const override;
  void set_full_screen(bool full) override;
  [[nodiscard]] bool has_dialogs() const override { return true; }
  void close() override { closed_ = true; }
  void wake() override { waker_.wake(); }

 private:
  [[nodiscard]] bool has_flag(Uint32 flags) const { return SDL_GetWindowFlags(handle()) & flags; }

  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, void (*)(void*)> context_{nullptr, SDL_GL_DeleteContext};
  Waker& waker_;
  bool closed_ = false;

  struct LookInputs {
    double scale = -1;
    float density = 0;

    bool operator==(const LookInputs&) const = default;
  } look_;
};

/// As of the last event that was handled.
struct Mouse {
  std::optional<ImVec2> position;  // Empty outside the window.
  bool left_down = false;
};

/// ImGui's context and backends.
class ImGuiSession {
 public:
  explicit ImGuiSession(const SdlWindow& window);
  ~ImGuiSession();
  ImGuiSession(const ImGuiSession&) = delete;
  ImGuiSession& operator=(const ImGuiSession&) = delete;

  static void take_event(const SDL_Event& event);
  static void begin_frame(const Mouse& mouse);
  static void draw_frame();
};

}  // namespace toruslife
