#pragma once

#include <cstdint>
#include <memory>

#include "core/simulation/frame_source.hpp"
#include "core/simulation/mailbox.hpp"
#include "core/world/history.hpp"

namespace toruslife {

/// Makes snapshots. Counting and sampling each read the whole grid, so they are done together, once
/// for each frame that the display asks for, and take a bounded share of a busy thread's time.
class Publisher {
 public:
  enum class Urgency {
    Busy,  // Work is waiting.
    Idle,
    Now,  // The user has done something.
  };

  Publisher(Mailbox& mailbox, const std::shared_ptr<Engine>& engine, History& history)
      : mailbox_(mailbox), engine_(engine), history_(history) {}

  /// The next snapshot. The caller keeps the parts that are not about the world up to date.
  [[nodiscard]] Snapshot& draft() { return draft_; }

  /// Publishes the draft, with the world as it is now, if that is worth the cost.
  void offer(Urgency urgency);
  /// Publishes it without using the engine.
  void publish_draft() { mailbox_.publish(draft_, true); }

 private:
  void look_at_world(bool sample, const FrameRequest& request);

  Mailbox& mailbox_;
  const std::shared_ptr<Engine>& engine_;
  History& history_;
  FrameSource frames_;
  Snapshot draft_;
  std::uint64_t seen_jumps_ = 0;
  Stopwatch since_look_;
  Seconds look_cost_{};
  Stopwatch since_memory_check_;
  std::uint64_t grid_bytes_ = 0;
};

}  // namespace toruslife
