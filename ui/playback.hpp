#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/simulation/simulation.hpp"
#include "ui/preferences.hpp"

namespace toruslife {

/// The speeds that the slider and the keys step through, in generations a second.
inline constexpr std::array<double, 16> kSpeeds{
    1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 3000, 1e4, 3e4, 1e5, kUnlimitedSpeed};

/// Whether and how fast the user wants the world to run. The snapshot lags behind, and two quick
/// presses of one key must not both see the state before the first.
class Playback {
 public:
  Playback(Simulation& simulation, Preferences& preferences)
      : simulation_(simulation), preferences_(preferences), speed_(preferences.speed) {}

  [[nodiscard]] bool running() const;
  void set_running(bool running);

  [[nodiscard]] double speed() const { return speed_; }
  /// "60 gen/s" or "Unlimited".
  [[nodiscard]] std::string speed_text() const;
  /// For this run of the program only.
  void override_speed(double generations_per_second);

  /// The place in kSpeeds of the first that is no slower.
  [[nodiscard]] int notch() const;
  void set_notch(int notch);
  void faster() { set_notch(kSpeeds[notch()] > speed_ ? notch() : notch() + 1); }
  void slower() { set_notch(notch() - 1); }

 private:
  Simulation& simulation_;
  Preferences& preferences_;
  double speed_;
  bool asked_to_run_ = false;
  std::uint64_t asked_at_call_ = 0;
};

}  // namespace toruslife
