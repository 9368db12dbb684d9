#include "ui/playback.hpp"

#include <algorithm>
#include <cmath>

#include "ui/wording.hpp"

namespace toruslife {

bool Playback::running() const {
  const std::shared_ptr<const Snapshot> snapshot = simulation_.snapshot();
  return snapshot->calls_done < asked_at_call_ ? asked_to_run_ : snapshot->running;
}

void Playback::set_running(bool running) {
  simulation_.set_running(running);
  asked_to_run_ = running;
  asked_at_call_ = simulation_.calls();
}

std::string Playback::speed_text() const {
  if (speed_ == kUnlimitedSpeed) return "Unlimited";
  return (speed_ < 1e6 ? grouped(std::llround(speed_)) : abbreviated(speed_)) + " gen/s";
}

void Playback::override_speed(double generations_per_second) {
  speed_ = generations_per_second;
  simulation_.set_speed(speed_);
}

int Playback::notch() const {
  return std::ranges::lower_bound(kSpeeds, speed_) - kSpeeds.begin();
}

void Playback::set_notch(int notch) {
  preferences_.speed = kSpeeds[std::clamp<int>(notch, 0, kSpeeds.size() - 1)];
  override_speed(preferences_.speed);
}

}  // namespace toruslife
