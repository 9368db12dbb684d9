#include "app/frame_loop.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

#include "ui/chrome/chrome.hpp"
#include "ui/widgets.hpp"

namespace toruslife {
namespace {

using namespace std::chrono_literals;

// After a change, ImGui takes this many frames to lay itself out, and this long to dim around a
// dialog or to raise a tooltip.
constexpr int kSettlingFrames = 3;
constexpr std::chrono::milliseconds kSettlingTime{
    static_cast<int>(1500 * widgets::kTooltipSeconds)};
// A little faster than the display, so that where the swap waits for it, only the swap sets the
// pace.
constexpr double kPaceOverRefreshRate = 1.01;
// How long a frame waits for the effect of an edit: longer than one of the simulation's batches.
constexpr Seconds kEditWait{0.007};
constexpr auto kTitlePeriod = 250ms;
constexpr auto kChorePeriod = 1s;

Rect in_pixels(Box box, float density) {
  const auto pixels = [density](float units) { return std::llround(units * density); };
  return {pixels(box.corner.x), pixels(box.corner.y), pixels(box.size.x), pixels(box.size.y)};
}

}  // namespace

FrameLoop::FrameLoop(SdlWindow& window, Workspace& workspace, SettingsKeeper& settings,
                     const WindowOptions& options, Clock::time_point launch)
    : window_(window),
      workspace_(workspace),
      context_(workspace.context()),
      settings_(settings),
      input_(window, workspace),
      renderer_(!options.host_copy),
      log_(context_, launch),
      scale_(options.scale.value_or(context_.preferences.scale)),
      preferred_scale_(context_.preferences.scale) {}

void FrameLoop::run() {
  window_.set_title(workspace_.title());
  window_.show();
  draw_frame(false);
  while (!window_.closed()) {
    const bool continuous = wait_for_frame();
    if (window_.closed()) break;
    if (window_.minimised()) {
      update_unseen();
    } else if (wants_frame()) {
      draw_frame(continuous);
    }
    do_chores();
  }
  settings_.save_changes(context_);
}

bool FrameLoop::wants_frame() const {
  return frames_owed_ > 0 || Clock::now() < settled_at_ || input_.stirred() ||
         window_.waker().pending() || context_.camera.moving();
}

bool FrameLoop::take_event(Clock::time_point until) {
  const auto wait = std::chrono::floor<std::chrono::milliseconds>(until - Clock::now());
  const bool taken = input_.take_event(std::max<int>(0, wait.count()));
  if (taken) log_.note_calls(Clock::now());
  return taken;
}

bool FrameLoop::wait_for_frame() {
  while (take_event(next_frame_) && Clock::now() < next_frame_ + kTitlePeriod) {
  }
  std::this_thread::sleep_until(next_frame_);
  if (wants_frame()) return true;
  const Clock::time_point until = Clock::now() + kChorePeriod;
  while (!wants_frame() && take_event(until)) {
  }
  return Clock::now() < next_frame_ + 20ms;
}

void FrameLoop::draw_frame(bool continuous) {
  const Clock::time_point now = Clock::now();
  const auto period = std::chrono::duration_cast<Clock::duration>(
      Seconds(1 / (kPaceOverRefreshRate * window_.refresh_rate())));
  const Seconds elapsed = continuous ? now - last_frame_ : period;
  last_frame_ = now;
  next_frame_ = std::max(next_frame_ + period, now);  // The next frame makes up for a late one.
  const bool stirred = input_.stirred();

  if (context_.preferences.scale != preferred_scale_) {
    scale_ = preferred_scale_ = context_.preferences.scale;
  }
  window_.set_scale(scale_);
  ImGuiSession::begin_frame(input_.mouse());
  const float density = window_.density();
  const Layout layout = lay_out(ImGui::GetIO().DisplaySize, context_);
  const Rect canvas = in_pixels(layout.canvas, density);
  if (!layout.canvas.empty()) context_.camera.set_canvas(canvas.size());
  context_.camera.set_pixels_per_point(px(100) * density / 100);
  input_.begin_frame(layout.canvas);

  const bool fresh = workspace_.send(elapsed.count());
  log_.note_calls(now);
  if (fresh) context_.simulation.wait(kEditWait);
  window_.waker().take();
  const std::size_t news = context_.messages.count();
  const std::shared_ptr<const Snapshot> before = context_.snapshot;
  workspace_.receive();

  renderer_.draw(workspace_.scene(canvas, std::max(1.0F, std::floor(px(1) * density))),
                 context_.snapshot->frame, window_.pixels());
  context_.stats.display_path = renderer_.display_path();
  draw_chrome(workspace_, layout, density);
  log_.note_calls(now);
  ImGuiSession::draw_frame();
  SDL_GL_SwapWindow(window_.handle());
  log_.frame_shown(canvas, continuous);

  const bool unsettled = stirred || news != context_.messages.count() ||
                         before->job.has_value() != context_.snapshot->job.has_value() ||
                         ImGui::IsAnyMouseDown();
  frames_owed_ = unsettled ? kSettlingFrames : std::max(0, frames_owed_ - 1);
  // If this frame has used up its own request, no news will come until there is another.
  if (context_.snapshot->frame != before->frame &&
      context_.snapshot->calls_done == context_.simulation.calls())
    frames_owed_ = std::max(frames_owed_, 1);
  if (unsettled) settled_at_ = now + kSettlingTime;
}

// Minimised, it asks for no samples, and looks at the simulation only a few times a second.
void FrameLoop::update_unseen() {
  next_frame_ = Clock::now() + kTitlePeriod;
  frames_owed_ = 0;
  input_.begin_frame({});
  context_.camera.finish_moving();
  window_.waker().take();
  workspace_.receive();
}

void FrameLoop::do_chores() {
  const Clock::time_point now = Clock::now();
  if (!context_.snapshot->running || now >= next_title_) {
    window_.set_title(workspace_.title());
    next_title_ = now + kTitlePeriod;
  }
  if (now >= next_save_ && !ImGui::IsAnyMouseDown()) {
    settings_.save_changes(context_);
    next_save_ = now + kChorePeriod;
  }
  if (!window_.minimised() && context_.messages.expire(now)) frames_owed_ = kSettlingFrames;
}

}  // namespace toruslife
