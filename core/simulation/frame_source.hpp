#pragma once

#include <cstdint>
#include <memory>

#include "core/simulation/mailbox.hpp"
#include "core/world/world.hpp"

namespace toruslife {

/// Samples the world for the display, no more often than the display asks or the picture changes.
class FrameSource {
 public:
  [[nodiscard]] const std::shared_ptr<const Frame>& frame() const { return frame_; }

  /// Whether the request would give another picture than the last.
  [[nodiscard]] bool is_stale(const World& world, const FrameRequest& request) const;
  /// Whether it would, and the display is waiting for it.
  [[nodiscard]] bool is_wanted(const World& world, const FrameRequest& request) const {
    return request.call > served_.call && is_stale(world, request);
  }
  [[nodiscard]] bool view_moved(const FrameRequest& request) const {
    return request.viewport != served_.viewport;
  }

  /// The next frame owes nothing to the last.
  void forget_trails() { engine_ = nullptr; }

  /// If it throws, the request counts as served all the same.
  void sample(const std::shared_ptr<Engine>& engine, const World& world,
              const FrameRequest& request);

 private:
  std::shared_ptr<const Frame> frame_;
  const Engine* engine_ = nullptr;  // The frame's, while its trails may carry on.
  FrameRequest served_;
  std::uint64_t revision_ = 0;
  Topology topology_ = Topology::Torus;
};

}  // namespace toruslife
