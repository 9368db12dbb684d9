#pragma once

#include <cstdint>
#include <utility>

#include "core/simulation/simulation.hpp"

namespace toruslife {

/// Asks for each frame's samples. The simulation counts those requests among its calls, and this
/// tells the user's commands apart from them.
class FrameRequests {
 public:
  explicit FrameRequests(Simulation& simulation) : simulation_(simulation) {}

  /// True if the user has given a command or moved the view since the last request.
  bool request(const Viewport& viewport, int fade) {
    const std::uint64_t earlier_command = std::exchange(command_, last_command());
    simulation_.request_frame(viewport, fade);
    request_ = simulation_.calls();
    return std::exchange(viewport_, viewport) != viewport || command_ != earlier_command;
  }

  /// The number of the latest call that was no request.
  [[nodiscard]] std::uint64_t last_command() const {
    const std::uint64_t calls = simulation_.calls();
    return calls == request_ ? command_ : calls;
  }

 private:
  Simulation& simulation_;
  Viewport viewport_;
  std::uint64_t request_ = 0;
  std::uint64_t command_ = 0;
};

}  // namespace toruslife
