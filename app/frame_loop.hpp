#pragma once

#include "app/frame_log.hpp"
#include "app/sdl_input.hpp"
#include "app/settings_keeper.hpp"
#include "app/window.hpp"
#include "render/view_renderer.hpp"

namespace toruslife {

/// Draws a frame when something has changed, no faster than the display, and otherwise sleeps.
class FrameLoop {
 public:
  using Clock = FrameLog::Clock;

  FrameLoop(SdlWindow& window, Workspace& workspace, SettingsKeeper& settings,
            const WindowOptions& options, Clock::time_point launch);

  /// Until the window closes.
  void run();

 private:
  [[nodiscard]] bool wants_frame() const;
  /// Handles events until a frame is due. False if it had to idle.
  bool wait_for_frame();
  bool take_event(Clock::time_point until);
  void draw_frame(bool continuous);
  void update_unseen();
  void do_chores();

  SdlWindow& window_;
  Workspace& workspace_;
  Context& context_;
  SettingsKeeper& settings_;
  SdlInput input_;
  ViewRenderer renderer_;
  FrameLog log_;

  double scale_;  // In use: the command line's, until the preference changes.
  double preferred_scale_;
  int frames_owed_ = 1;
  Clock::time_point settled_at_;
  Clock::time_point next_frame_ = Clock::now();
  Clock::time_point last_frame_ = next_frame_;
  Clock::time_point next_title_;
  Clock::time_point next_save_;
};

}  // namespace toruslife
