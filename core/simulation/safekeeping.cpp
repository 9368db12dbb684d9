#include "core/simulation/safekeeping.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/formats/limits.hpp"

namespace toruslife {
namespace {

constexpr Seconds kAutosaveDelay{0.5};
constexpr Seconds kRetryDelay{10};
constexpr Seconds kWritePoll{0.05};
// On huge grids, these keep the time spent to one part in so many.
constexpr double kRestPerAutosave = 5;
constexpr double kRestPerGuardCopy = 200;
constexpr const char* kNoHostMemory = "there is not enough memory for a copy of the cells";

/// Whether the host can hold two copies of the world and never miss the memory.
bool is_cheap_to_hold(const World& world) {
  return world.grid().bytes() <= max_pattern_bytes() / 4;
}

}  // namespace

bool Safekeeping::has_unsaved_work() const {
  return history_.work() != 0 && history_.work() != saved_work_;
}

bool Safekeeping::has_unsaved_edit_after(SegmentId edit) const {
  return history_.last_edit() > std::max(edit, last_edit_let_go_);
}

bool Safekeeping::needs_autosave() const {
  return !folder_.empty() && has_unsaved_work() && history_.work() != copied_work_;
}

void Safekeeping::let_go() {
  adopt(nullptr);
  saved_work_ = history_.work();
  last_edit_let_go_ = std::max(last_edit_let_go_, history_.edit_so_far());
}

void Safekeeping::adopt(std::shared_ptr<AutosaveSlot> slot) {
  stop_writing();
  if (copy_is_autosave_) release();
  to_write_.reset();
  if (slot_) slot_->discard();
  slot_ = std::move(slot);
  copied_work_ = slot_ ? history_.work() : 0;
}

Seconds Safekeeping::until_autosave() const {
  if (!needs_autosave() || !since_edit_ || writing_.valid()) return kEndless;
  const Seconds gap = write_failed_ ? kRetryDelay : kRestPerAutosave * (copy_cost_ + write_cost_);
  // With no autosave yet, there is most to lose.
  const bool first = !slot_ && !write_failed_;
  return std::max(kAutosaveDelay - since_edit_->elapsed(),
                  first ? Seconds(0) : gap - since_copy_.elapsed());
}

Seconds Safekeeping::until_guard_copy() const {
  const Moment present = history_.recorder().present();
  const bool held =
      present == copied_moment_ || present == history_.recorder().log().origin_of(present);
  if (held || !is_cheap_to_hold(history_.world())) return kEndless;
  return std::max(guard_interval_, kRestPerGuardCopy * copy_cost_) - since_copy_.elapsed();
}

Seconds Safekeeping::rest() const {
  if (copier_) return Seconds(0);
  return std::min({until_autosave(), until_guard_copy(), writing_.valid() ? kWritePoll : kEndless});
}

void Safekeeping::tend() {
  if (!needs_autosave()) {
    since_edit_.reset();
  } else if (!since_edit_) {
    since_edit_.emplace();
  }
  if (copier_) {
    continue_copy();
  } else if (std::min(until_autosave(), until_guard_copy()) <= Seconds(0)) {
    start_copy();
  }
  if (writing_.valid() && writing_.wait_for(Seconds(0)) == std::future_status::ready) {
    collect_write();
  }
  start_writing();
}

void Safekeeping::before_run() {
  const bool has_room = !writing_.valid() || is_cheap_to_hold(history_.world());
  if (needs_autosave() && !write_failed_ && has_room) start_copy();
}

void Safekeeping::start_copy() {
  copier_.reset();
  copy_is_autosave_ = needs_autosave();
  if (copy_is_autosave_) copied_work_ = history_.work();
  copied_moment_ = history_.recorder().present();
  copy_cost_ = {};
  continue_copy();
}

void Safekeeping::continue_copy() {
  const World& world = history_.world();
  if (copier_ && copier_->spoilt(world)) return release();
  const Stopwatch stopwatch;
  since_copy_.restart();
  try {
    if (copier_) {
      copier_->copy_slice(world);
    } else {
      copier_.emplace(world, copied_moment_);
    }
  } catch (const OutOfMemory& error) {
    return give_up_copy(error.what());
  } catch (const std::bad_alloc&) {
    return give_up_copy(kNoHostMemory);
  }
  copy_cost_ += stopwatch.elapsed();
  if (!copier_->done()) {
    if (holds_world() && !copy_is_autosave_) release();  // Not worth stopping a run for.
    return;
  }
  HostState state = copier_->take();
  copier_.reset();
  if (std::exchange(copy_is_autosave_, false)) to_write_ = state.start.pattern;
  if (guard_interval_ != kEndless && is_cheap_to_hold(world)) host_state_ = std::move(state);
}

void Safekeeping::give_up_copy(const char* cause) {
  const bool was_autosave = copy_is_autosave_;
  release();
  if (was_autosave) report_failure(cause);
}

void Safekeeping::release() {
  copier_.reset();
  if (std::exchange(copy_is_autosave_, false)) copied_work_ = 0;
}

void Safekeeping::start_writing() {
  if (!to_write_ || writing_.valid()) return;
  std::shared_ptr<const Pattern> work = std::exchange(to_write_, nullptr);
  try {
    if (!slot_) slot_ = AutosaveSlot::create(folder_);
  } catch (const Error& error) {
    return report_failure(error.what());
  }
  abandon_write_ = false;
  writing_ = std::async(std::launch::async, [this, slot = slot_, work = std::move(work)] {
    const Stopwatch stopwatch;
    slot->write(*work, [this](double /*share_done*/) {
      if (abandon_write_) throw Cancelled();
    });
    return stopwatch.elapsed();
  });
}

void Safekeeping::collect_write() {
  try {
    write_cost_ = writing_.get();
    write_failed_ = false;
  } catch (const Error& error) {
    report_failure(error.what());
  } catch (const std::bad_alloc&) {
    report_failure(kNoHostMemory);
  }
}

void Safekeeping::report_failure(const char* cause) {
  copied_work_ = 0;
  if (std::exchange(write_failed_, true)) return;  // Once is enough, while it keeps failing.
  mailbox_.tell({Message::Kind::Error,
                 fmt::format("autosave failed, so save your work yourself: {}", cause)});
}

void Safekeeping::stop_writing() {
  abandon_write_ = true;
  writing_ = {};  // Waits for the thread.
}

void Safekeeping::finish() {
  if (!has_unsaved_work() && !has_unsaved_edit_after(0)) return let_go();
  if (needs_autosave()) start_copy();
  while (copier_ && copy_is_autosave_) continue_copy();
  if (to_write_) stop_writing();
  start_writing();
  if (writing_.valid()) collect_write();
}

}  // namespace toruslife
