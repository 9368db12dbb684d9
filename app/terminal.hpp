// What the commands with no window need from a terminal: Ctrl+C, a progress bar, its size.
#pragma once

#include <optional>
#include <string>

#include "core/geometry.hpp"
#include "core/progress.hpp"
#include "core/world/stopwatch.hpp"

namespace toruslife {

/// The exit status after Ctrl+C.
inline constexpr int kInterrupted = 130;

/// From now on, SIGINT, SIGTERM and SIGHUP each cancel one job that has a ProgressBar.
void catch_interrupts();

/// While it lives, this thread's writes to a closed pipe only fail. SIGPIPE comes at its end.
class BrokenPipeDelay {
 public:
  BrokenPipeDelay();
  BrokenPipeDelay(const BrokenPipeDelay&) = delete;
  BrokenPipeDelay& operator=(const BrokenPipeDelay&) = delete;
  ~BrokenPipeDelay();
};

/// Drawn on standard error if that is a terminal and the job lasts, and erased at the end.
class ProgressBar {
 public:
  explicit ProgressBar(std::string title) : title_(std::move(title)) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// Throws Cancelled after an interrupt.
  void show(double share_done);
  /// For use while this bar lives.
  [[nodiscard]] Progress progress() {
    return [this](double share_done) { show(share_done); };
  }

 private:
  std::string title_;
  Stopwatch stopwatch_;
  double next_drawing_ = 0.5;  // In seconds.
  bool drawn_ = false;
};

/// In characters, if this file descriptor is a terminal.
std::optional<Size> terminal_size(int descriptor);

}  // namespace toruslife
