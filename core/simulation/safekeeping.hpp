#pragma once

#include <atomic>
#include <filesystem>
#include <future>
#include <memory>
#include <optional>

#include "core/simulation/host_copier.hpp"
#include "core/simulation/mailbox.hpp"
#include "core/storage/autosave.hpp"
#include "core/world/history.hpp"

namespace toruslife {

/// Keeps the world safe from crashes and faults: edited work goes to the autosave, and a recent
/// state stays on the host. Copying is spread between batches, and writing has a thread of its own.
class Safekeeping {
 public:
  Safekeeping(const History& history, std::filesystem::path folder, Mailbox& mailbox)
      : history_(history), folder_(std::move(folder)), mailbox_(mailbox) {}
  ~Safekeeping() { stop_writing(); }

  /// How often to refresh host_state(), at most; kEndless for never.
  void guard_against_faults(Seconds interval) { guard_interval_ = interval; }
  [[nodiscard]] const std::optional<HostState>& host_state() const { return host_state_; }

  /// In the present world.
  [[nodiscard]] bool has_unsaved_work() const;
  /// Whether an edit that was neither saved nor undone is later than this one. With 0, whether
  /// there is any: further along the timeline, or in a world that Undo would bring back.
  [[nodiscard]] bool has_unsaved_edit_after(SegmentId edit) const;
  /// The present work is saved, or not wanted: removes the autosave.
  void let_go();
  /// The present world was restored from this slot, which becomes ours.
  void adopt(std::shared_ptr<AutosaveSlot> slot);

  /// Does a slice of whatever is due.
  void tend();
  /// How soon tend() has something to do.
  [[nodiscard]] Seconds rest() const;
  /// What was drawn is worth more than what becomes of it, so it is copied before a run.
  void before_run();
  /// Memory was too short for a second grid, so stepping must wait for the autosave's copy.
  [[nodiscard]] bool holds_world() const { return copier_ && copier_->reads_world(); }
  /// Frees its engine memory, and starts again later.
  void release();

  /// On quitting: completes the autosave if there is unsaved work, and otherwise removes it.
  void finish();

 private:
  [[nodiscard]] bool needs_autosave() const;
  [[nodiscard]] Seconds until_autosave() const;
  [[nodiscard]] Seconds until_guard_copy() const;
  void start_copy();
  void continue_copy();
  void give_up_copy(const char* cause);
  void start_writing();
  void collect_write();
  void report_failure(const char* cause);
  void stop_writing();

  const History& history_;
  std::filesystem::path folder_;
  Mailbox& mailbox_;  // For failures.
  std::shared_ptr<AutosaveSlot> slot_;

  SegmentId saved_work_ = 0;
  SegmentId last_edit_let_go_ = 0;
  SegmentId copied_work_ = 0;  // In the autosave, or on its way there.
  std::optional<Stopwatch> since_edit_;

  std::optional<HostCopier> copier_;
  bool copy_is_autosave_ = false;
  Moment copied_moment_;
  Stopwatch since_copy_;
  Seconds copy_cost_{};
  Seconds guard_interval_ = kEndless;
  std::optional<HostState> host_state_;

  std::shared_ptr<const Pattern> to_write_;
  std::future<Seconds> writing_;
  std::atomic<bool> abandon_write_ = false;
  Seconds write_cost_{};
  bool write_failed_ = false;
};

}  // namespace toruslife
