#include "core/world/command_log.hpp"

#include <algorithm>
#include <utility>

namespace toruslife {

std::uint64_t CommandLog::bytes() const {
  return bytes_ - command_bytes(segments_.begin()->second.command);
}

bool CommandLog::contains(Moment moment) const {
  return segments_.contains(moment.segment) && moment >= start_of(moment.segment) &&
         moment <= end_of(moment.segment);
}

Moment CommandLog::origin_of(Moment moment) const {
  return start_of(std::max((*this)[moment.segment].origin, begin().segment));
}

Moment CommandLog::find(std::uint64_t generation, SegmentId tip) const {
  const SegmentId origin = origin_of(end_of(tip)).segment;
  generation = std::max(generation, (*this)[origin].first);
  auto at = segments_.find(tip);
  while (at->second.first > generation) --at;
  return {at->first, std::min(generation, at->second.last)};
}

std::vector<std::uint64_t> CommandLog::edited_generations(SegmentId tip) const {
  constexpr int kMostSegments = 1000;  // This is asked for each frame.
  const SegmentId origin = origin_of(end_of(tip)).segment;
  std::vector<std::uint64_t> found;
  auto at = segments_.find(tip);
  for (int seen = 0; at->first != origin && seen < kMostSegments; --at, ++seen) {
    if (found.empty() || found.back() != at->second.first) found.push_back(at->second.first);
  }
  std::ranges::reverse(found);
  return found;
}

double CommandLog::clock_at(Moment moment) const {
  const Segment& segment = (*this)[moment.segment];
  const double length = std::max<std::uint64_t>(segment.last - segment.first, 1);
  return segment.clock_before + segment.command_seconds +
         segment.run_seconds * (moment.generation - segment.first) / length;
}

Moment CommandLog::append(Command command, std::uint64_t generation, double seconds) {
  const SegmentId id = ++last_id_;
  Segment segment{.first = generation, .last = generation, .origin = id};
  if (!std::holds_alternative<Start>(command)) segment.origin = (*this)[end().segment].origin;
  if (!segments_.empty()) segment.edit = (*this)[end().segment].edit;
  if (edits_cells(command)) segment.edit = id;
  segment.clock_before = segments_.empty() ? 0 : clock_at(end());
  segment.command_seconds = seconds;
  bytes_ += command_bytes(command);
  segment.command = std::move(command);
  segments_.emplace(id, std::move(segment));
  return end();
}

void CommandLog::extend(std::uint64_t generation, double seconds) {
  Segment& segment = segments_.rbegin()->second;
  segment.last = generation;
  segment.run_seconds += seconds;
}

void CommandLog::forget_after(Moment moment) {
  erase(segments_.upper_bound(moment.segment), segments_.end());
  extend(moment.generation, clock_at(moment) - clock_at(end()));
}

void CommandLog::forget_before(Moment moment, std::optional<Start> start) {
  erase(segments_.begin(), segments_.find(moment.segment));
  if (!start) return;
  Segment& segment = segments_.begin()->second;
  const double skipped = clock_at(moment) - clock_at(begin());
  segment.clock_before += skipped;
  segment.run_seconds -= skipped;
  segment.first = moment.generation;
  bytes_ -= command_bytes(segment.command);
  segment.command = std::move(*start);
  bytes_ += command_bytes(segment.command);
}

void CommandLog::erase(Iterator from, Iterator to) {
  for (auto at = from; at != to; ++at) bytes_ -= command_bytes(at->second.command);
  segments_.erase(from, to);
}

}  // namespace toruslife
