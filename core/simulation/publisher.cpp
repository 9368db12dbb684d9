#include "core/simulation/publisher.hpp"

#include <algorithm>
#include <utility>

namespace toruslife {
namespace {

// While work waits, it gets this many times as long as each look at the world took.
constexpr double kWorkPerLook = 3;
// With no frame asked for, the title and a progress bar are still refreshed.
constexpr Seconds kRunRefresh{0.25};
constexpr Seconds kJobRefresh{0.05};
constexpr Seconds kMemoryRefresh{2};

}  // namespace

void Publisher::offer(Urgency urgency) {
  const World& world = history_.world();
  const FrameRequest request = mailbox_.frame_request();
  const bool wanted = frames_.is_wanted(world, request);
  const Seconds waited = since_look_.elapsed();
  const bool rested = urgency != Urgency::Busy || waited >= kWorkPerLook * look_cost_;
  const bool overdue =
      (draft_.running || draft_.job) && waited >= (draft_.job ? kJobRefresh : kRunRefresh);
  if (urgency == Urgency::Now || (rested && (wanted || overdue)) ||
      (wanted && frames_.view_moved(request))) {
    // A paused world gets no later chance to show an edit.
    const bool stopped = urgency == Urgency::Now && !draft_.running;
    look_at_world(wanted || (stopped && frames_.is_stale(world, request)), request);
    publish_draft();
  } else if (!wanted && draft_.calls_done != mailbox_.snapshot()->calls_done) {
    mailbox_.publish(draft_, false);  // Waking the interface for its own request would never end.
  }
}

void Publisher::look_at_world(bool sample, const FrameRequest& request) {
  const World& world = history_.world();
  const Stopwatch stopwatch;
  draft_.population = world.population();
  draft_.world = world.info();
  // Trails show the past of a run. Cells that were cleared or undone must not linger as one, which
  // would never fade while paused.
  const std::uint64_t jumps = history_.recorder().jumps();
  const bool jumped = std::exchange(seen_jumps_, jumps) != jumps;
  if (jumped && (!draft_.running || draft_.history.timeline != history_.timeline())) {
    frames_.forget_trails();
  }
  draft_.history = history_.status();
  if (world.grid().bytes() != grid_bytes_ || draft_.engine.device != engine_->info().device ||
      since_memory_check_.elapsed() > kMemoryRefresh) {
    // The checkpoints and the spare grid give way to a new world.
    grid_bytes_ = world.grid().bytes();
    draft_.free_memory = engine_->free_memory() + draft_.history.checkpoint_bytes + grid_bytes_;
    since_memory_check_.restart();
  }
  draft_.engine = engine_->info();
  if (sample) {
    history_.recorder().with_room([&] { frames_.sample(engine_, world, request); });
    draft_.frame = frames_.frame();
  }
  look_cost_ = stopwatch.elapsed();
  since_look_.restart();
}

}  // namespace toruslife
