#pragma once

#include <array>
#include <string_view>

namespace toruslife {

/// What the frame loop measures.
struct FrameStats {
  double frames_per_second = 0;
  /// From each of the latest frames to the next, oldest first. Idle waits are left out.
  std::array<float, 120> milliseconds{};
  std::string_view display_path = "host copy";
};

}  // namespace toruslife
