// The history's record: commands, and how far the world ran after each. It holds no grid.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "core/world/commands.hpp"

namespace toruslife {

/// Numbers rise along the log, and none is used twice.
using SegmentId = std::uint64_t;

/// A state that the world has been in. Later ones compare greater.
struct Moment {
  SegmentId segment = 0;
  std::uint64_t generation = 0;
  auto operator<=>(const Moment&) const = default;
};

/// A command and the run that followed it.
struct Segment {
  Command command;
  std::uint64_t first = 0;  // Generations.
  std::uint64_t last = 0;
  SegmentId origin = 0;  // The latest Start.
  SegmentId edit = 0;    // The latest edit by hand, in this world or an earlier one, or 0.

  // The log's clock counts the seconds that replaying it would take.
  double clock_before = 0;
  double command_seconds = 0;
  double run_seconds = 0;
};

/// Never empty once begun, and its first command is a Start.
class CommandLog {
 public:
  [[nodiscard]] const Segment& operator[](SegmentId id) const { return segments_.at(id); }
  [[nodiscard]] const std::map<SegmentId, Segment>& segments() const { return segments_; }
  /// The host memory of all the commands but the first, which stands in for all that went before.
  [[nodiscard]] std::uint64_t bytes() const;

  [[nodiscard]] Moment start_of(SegmentId id) const { return {id, (*this)[id].first}; }
  [[nodiscard]] Moment end_of(SegmentId id) const { return {id, (*this)[id].last}; }
  [[nodiscard]] Moment begin() const { return start_of(segments_.begin()->first); }
  [[nodiscard]] Moment end() const { return end_of(segments_.rbegin()->first); }
  [[nodiscard]] SegmentId after(SegmentId id) const { return segments_.upper_bound(id)->first; }
  [[nodiscard]] bool contains(Moment moment) const;
  /// Where the world of this moment began, or as near to that as is remembered.
  [[nodiscard]] Moment origin_of(Moment moment) const;
  /// A generation after all the edits made at it, among the segments from `tip` back to its origin.
  [[nodiscard]] Moment find(std::uint64_t generation, SegmentId tip) const;
  /// The latest generations with edits among those segments, in order.
  [[nodiscard]] std::vector<std::uint64_t> edited_generations(SegmentId tip) const;

  [[nodiscard]] double clock_at(Moment moment) const;

  /// Records a command that took `seconds` and left the world at `generation`.
  Moment append(Command command, std::uint64_t generation, double seconds);
  /// Records that the last segment ran on.
  void extend(std::uint64_t generation, double seconds);
  void forget_after(Moment moment);
  /// The log then begins at `moment`, with `start` for its command if that is not a Start's moment.
  void forget_before(Moment moment, std::optional<Start> start);

 private:
  using Iterator = std::map<SegmentId, Segment>::const_iterator;
  void erase(Iterator from, Iterator to);

  std::map<SegmentId, Segment> segments_;
  SegmentId last_id_ = 0;
  std::uint64_t bytes_ = 0;
};

}  // namespace toruslife
