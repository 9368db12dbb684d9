#include "app/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <csignal>

#include "core/error.hpp"

namespace toruslife {
namespace {

constexpr const char* kEraseLine = "\r\x1b[K";

// timeout(1) signals a process and then its group. That must not also cancel the saving.
constexpr std::chrono::milliseconds kEcho{500};

using Clock = std::chrono::steady_clock;
std::atomic<bool> interrupted{false};
std::atomic<Clock::time_point> deaf_until;

void note_interrupt(int /*signal*/) {
  const Clock::time_point now = Clock::now();
  if (now < deaf_until.load()) return;
  deaf_until = now + kEcho;
  interrupted = true;
}

void mask_broken_pipe(int how) {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPIPE);
  pthread_sigmask(how, &signals, nullptr);
}

std::string time_left(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s left", std::ceil(seconds));
  if (seconds < 6000) return fmt::format("{:.0f} min left", seconds / 60);
  return seconds < 3.6e6 ? fmt::format("{:.0f} h left", seconds / 3600) : "";
}

}  // namespace

void catch_interrupts() {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, note_interrupt);
  // nohup(1) has asked for the run to go on.
  if (std::signal(SIGHUP, note_interrupt) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

BrokenPipeDelay::BrokenPipeDelay() {
  mask_broken_pipe(SIG_BLOCK);
}

BrokenPipeDelay::~BrokenPipeDelay() {
  mask_broken_pipe(SIG_UNBLOCK);
}

ProgressBar::~ProgressBar() {
  if (drawn_) std::fputs(kEraseLine, stderr);
}

void ProgressBar::show(double share_done) {
  if (interrupted.exchange(false)) throw Cancelled();
  const double seconds = stopwatch_.elapsed().count();
  if (seconds < next_drawing_) return;
  next_drawing_ = seconds + 0.1;
  const std::optional<Size> terminal = terminal_size(STDERR_FILENO);
  if (!terminal) return;

  constexpr std::size_t kBarLength = 30;
  const auto filled = static_cast<std::size_t>(std::clamp(share_done, 0.0, 1.0) * kBarLength);
  const std::string line =
      fmt::format("{} [{:<{}}] {:3.0f}% {}", title_, std::string(filled, '#'), kBarLength,
                  std::floor(100 * share_done),
                  share_done > 0 ? time_left(seconds / share_done - seconds) : "");
  // Not fmt::print, which would throw once the terminal has gone.
  std::fputs((kEraseLine + line.substr(0, terminal->width - 1)).c_str(), stderr);
  drawn_ = true;
}

std::optional<Size> terminal_size(int descriptor) {
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0) return std::nullopt;
  return size.ws_col > 0 ? Size{size.ws_col, size.ws_row} : Size{80, 24};
}

}  // namespace toruslife
