// Undo, redo and the timeline: the user's view of a Recorder's log.
//
// An action is the stretch of the log from one mark to the next. An edit made while running takes
// the run after it into its action, so that one Undo removes it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/world/history_status.hpp"
#include "core/world/recorder.hpp"

namespace toruslife {

class History {
 public:
  History(Engine& engine, const Start& start, const HistoryLimits& limits = {});

  [[nodiscard]] const World& world() const { return recorder_.world(); }
  [[nodiscard]] Recorder& recorder() { return recorder_; }
  [[nodiscard]] const Recorder& recorder() const { return recorder_; }
  [[nodiscard]] HistoryStatus status() const;

  /// Differs for each new or opened world.
  [[nodiscard]] SegmentId timeline() const { return log()[present().segment].origin; }
  /// Stands for the edits by hand that led to the present world; 0 if there were none.
  [[nodiscard]] SegmentId work() const { return edit_so_far() < timeline() ? 0 : edit_so_far(); }

  /// The latest edit by hand, perhaps in an earlier world, or 0: as at the present, as after
  /// reset(), and as at the timeline's end.
  [[nodiscard]] SegmentId edit_so_far() const { return log()[present().segment].edit; }
  [[nodiscard]] SegmentId edit_at_start() const { return log()[log().find(0, tip()).segment].edit; }
  [[nodiscard]] SegmentId last_edit() const { return log()[tip()].edit; }

  /// Begins an action, in place of any that could be redone. Returns the world's notices.
  std::vector<std::string> apply(Command command, const Progress& progress = ignore_progress);

  /// The next batch begins an action.
  void end_action() { action_open_ = false; }
  /// Up to `most` generations, meeting the timeline's edits on the way. Says how many it took.
  std::uint64_t advance_batch(std::uint64_t most);

  /// Each does nothing at the history's end. If cancelled, they go back to where they were.
  void undo(const Progress& progress = ignore_progress);
  void redo(const Progress& progress = ignore_progress);
  void reset(const Progress& progress = ignore_progress);
  /// To the nearest generation on the timeline, as it was after any edits at that generation.
  void go_to(std::uint64_t generation, const Progress& progress = ignore_progress);

 private:
  [[nodiscard]] const CommandLog& log() const { return recorder_.log(); }
  [[nodiscard]] Moment present() const { return recorder_.present(); }
  /// The timeline's last segment.
  [[nodiscard]] SegmentId tip() const;
  /// Takes later edits off the timeline, leaving them to Redo.
  void end_timeline() { tip_ = present().segment; }
  /// Where Undo leads.
  [[nodiscard]] Moment action_before() const;
  /// The name of the action that goes on from a moment before the log's end.
  [[nodiscard]] std::string name_from(Moment moment) const;
  /// Moves, and makes that the timeline's end. Redo can then return to the present.
  void rewind(Moment target, const Progress& progress);

  Recorder recorder_;
  std::map<Moment, std::string> marks_;  // Where actions begin, with their names.
  SegmentId tip_;
  bool action_open_ = false;
};

}  // namespace toruslife
