#include "app/frame_log.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace toruslife {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

}  // namespace

void FrameLog::note_calls(Clock::time_point input) {
  const std::uint64_t calls = context_.frames.last_command();
  if (std::exchange(calls_, calls) == calls || waiting_) return;
  waiting_ = {input, calls, context_.snapshot->running, context_.world().generation};
}

void FrameLog::frame_shown(Rect canvas, bool continuous) {
  const Clock::time_point now = Clock::now();
  count_frame(now, continuous);
  if (!context_.snapshot->frame || !spdlog::should_log(spdlog::level::debug)) return;
  if (launch_) spdlog::debug("first frame after {:.0f} ms", Milliseconds(now - *launch_).count());
  launch_.reset();
  const std::string_view path = context_.stats.display_path;
  if (std::exchange(path_, path) != path) spdlog::debug("display path: {}", path);
  log_latency(now);
  log_view(canvas);
}

void FrameLog::count_frame(Clock::time_point now, bool continuous) {
  FrameStats& stats = context_.stats;
  if (continuous) {
    std::shift_left(stats.milliseconds.begin(), stats.milliseconds.end(), 1);
    stats.milliseconds.back() = Milliseconds(now - last_frame_).count();
  }
  last_frame_ = now;

  ++frames_;
  const double seconds = Seconds(now - second_start_).count();
  if (seconds < 1) return;
  stats.frames_per_second = std::exchange(frames_, 0) / seconds;
  second_start_ = now;
  const Snapshot& snapshot = *context_.snapshot;
  const double rate = snapshot.generations_per_second;
  spdlog::debug("{:.1f} FPS, {:.1f} gen/s, {:.4g} cell updates/s, generation {}, {}",
                stats.frames_per_second, rate,
                rate * snapshot.world.size.width * snapshot.world.size.height,
                snapshot.world.generation, stats.display_path);
}

void FrameLog::log_latency(Clock::time_point now) {
  const Snapshot& snapshot = *context_.snapshot;
  // The samples that show a command come from the request after it.
  if (!waiting_ || snapshot.calls_done <= waiting_->calls || snapshot.compiling) return;
  std::string what = "the last call, with undo at \"" + snapshot.history.undo + '"';
  if (snapshot.running != waiting_->was_running) what = snapshot.running ? "run" : "pause";
  if (snapshot.world.generation < waiting_->generation) what = "the move back in time";
  spdlog::debug("latency {:.1f} ms to the frame that shows {}",
                Milliseconds(now - waiting_->since).count(), what);
  waiting_.reset();
}

// Enough to tell which pixel shows which cell.
void FrameLog::log_view(Rect canvas) {
  const Camera& camera = context_.camera;
  if (camera.moving() || context_.editor.dragging()) return;
  const Pixel corner = camera.pixel_of(camera.nearest_repeat(whole(camera.grid())).origin());
  std::string view = fmt::format("view: canvas {} {} {} {}, grid corner {} {}, scale {}", canvas.x,
                                 canvas.y, canvas.width, canvas.height, canvas.x + corner.x,
                                 canvas.y + corner.y, camera.scale());
  if (view != view_) spdlog::debug(view);
  view_ = std::move(view);
}

}  // namespace toruslife
