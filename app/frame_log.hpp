#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "ui/context.hpp"

namespace toruslife {

/// Times the frames, for the Status panel and for the debug log.
class FrameLog {
 public:
  using Clock = std::chrono::steady_clock;

  FrameLog(Context& context, Clock::time_point launch) : context_(context), launch_(launch) {}

  /// Starts timing any calls to the simulation that are new. They answer input of that moment.
  void note_calls(Clock::time_point input);
  /// After the swap. `continuous` if the loop did not idle before this frame.
  void frame_shown(Rect canvas, bool continuous);

 private:
  struct Waiting {
    Clock::time_point since;
    std::uint64_t calls = 0;
    bool was_running = false;
    std::uint64_t generation = 0;
  };

  void count_frame(Clock::time_point now, bool continuous);
  void log_latency(Clock::time_point now);
  void log_view(Rect canvas);

  Context& context_;
  std::optional<Clock::time_point> launch_;  // Until the first frame with cells.
  std::optional<Waiting> waiting_;
  std::uint64_t calls_ = context_.frames.last_command();
  Clock::time_point last_frame_ = Clock::now();
  Clock::time_point second_start_ = last_frame_;
  int frames_ = 0;
  std::string_view path_;
  std::string view_;
};

}  // namespace toruslife
