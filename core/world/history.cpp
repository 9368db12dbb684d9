#include "core/world/history.hpp"

#include <algorithm>
#include <utility>

namespace toruslife {
namespace {

constexpr const char* kRun = "Run";

}  // namespace

History::History(Engine& engine, const Start& start, const HistoryLimits& limits)
    : recorder_(engine, start, limits), tip_(present().segment) {}

SegmentId History::tip() const {
  // An interrupted move can leave the present on another timeline.
  const bool ahead = tip_ > present().segment && log().segments().contains(tip_) &&
                     log()[tip_].origin == timeline();
  return ahead ? tip_ : present().segment;
}

std::string History::name_from(Moment moment) const {
  if (const auto mark = marks_.find(moment); mark != marks_.end()) return mark->second;
  if (moment < log().end_of(moment.segment)) return kRun;
  return command_name(log()[log().after(moment.segment)].command);
}

HistoryStatus History::status() const {
  HistoryStatus status{.timeline = timeline(),
                       .first_generation = log().origin_of(present()).generation,
                       .last_generation = log()[tip()].last,
                       .edited_generations = log().edited_generations(tip()),
                       .checkpoint_bytes = recorder_.checkpoints().bytes(),
                       .checkpoint_budget = recorder_.checkpoints().budget(),
                       .log_bytes = log().bytes()};
  if (present() != log().begin()) status.undo = name_from(action_before());
  if (present() != log().end()) status.redo = name_from(present());
  return status;
}

Moment History::action_before() const {
  const auto mark = marks_.lower_bound(present());
  return mark == marks_.begin() ? log().begin() : std::max(std::prev(mark)->first, log().begin());
}

std::vector<std::string> History::apply(Command command, const Progress& progress) {
  const Moment before = present();
  const auto* stroke = std::get_if<Stroke>(&command);
  const bool continues = stroke != nullptr && stroke->continues && action_open_ &&
                         std::holds_alternative<Stroke>(log()[before.segment].command);
  std::string name = command_name(command);
  std::vector<std::string> notices = recorder_.apply(std::move(command), progress);
  marks_.erase(marks_.lower_bound(before), marks_.end());
  if (!continues) marks_.emplace(before, std::move(name));
  marks_.erase(marks_.begin(), marks_.lower_bound(log().begin()));
  end_timeline();
  action_open_ = true;
  return notices;
}

std::uint64_t History::advance_batch(std::uint64_t most) {
  const auto meet_edits = [this] {
    recorder_.travel(log().find(present().generation, tip()), ignore_progress);
  };
  if (tip() != present().segment) meet_edits();
  const Moment before = present();
  const bool branches = before == log().end_of(before.segment);
  const std::uint64_t count = recorder_.advance_batch(most);

  // The earlier steps that this run passes over become part of it, but it stays apart from an edit.
  const bool after_edit = !branches && before == log().start_of(before.segment);
  marks_.erase(after_edit ? marks_.upper_bound(before) : marks_.lower_bound(before),
               branches ? marks_.end() : marks_.lower_bound(present()));
  if (!action_open_) marks_.emplace(before, kRun);
  action_open_ = true;
  if (tip() != present().segment) meet_edits();
  return count;
}

void History::rewind(Moment target, const Progress& progress) {
  if (target == present()) return;
  if (present() != log().end()) marks_.emplace(present(), name_from(present()));
  action_open_ = false;
  recorder_.travel_or_stay(target, progress);
  end_timeline();
}

void History::undo(const Progress& progress) {
  rewind(action_before(), progress);
}

void History::redo(const Progress& progress) {
  const auto mark = marks_.upper_bound(present());
  const SegmentId old_tip = tip();
  rewind(mark == marks_.end() ? log().end() : mark->first, progress);
  tip_ = std::max(tip_, old_tip);
}

void History::reset(const Progress& progress) {
  rewind(log().find(0, tip()), progress);
  end_timeline();
}

void History::go_to(std::uint64_t generation, const Progress& progress) {
  tip_ = tip();
  action_open_ = false;
  recorder_.travel_or_stay(log().find(generation, tip_), progress);
}

}  // namespace toruslife
