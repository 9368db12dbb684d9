// What a rule does, whatever its spelling.
#pragma once

#include <bitset>
#include <string>
#include <variant>
#include <vector>

namespace toruslife {

enum class Neighbourhood { Moore, Hexagonal, VonNeumann, Circular };

/// Whether the middle cell is alive next, for each 3x3 block of live and dead cells. The index's
/// bits run in reading order, as in a MAP string: NW is 256, the middle 16 and SE 1.
using TransitionTable = std::bitset<512>;

/// A rule that sees no further than 3x3: B/S, isotropic or MAP.
struct BlockRule {
  TransitionTable table;
  /// Only for spelling and editing: the table already ignores the cells outside it.
  Neighbourhood neighbourhood = Neighbourhood::Moore;
  bool operator==(const BlockRule&) const = default;
};

/// Both ends included.
struct Interval {
  int min = 0;
  int max = 0;
  bool operator==(const Interval&) const = default;
};

inline constexpr int kMaxRange = 500;

/// Larger than Life.
struct RangeRule {
  int range = 1;
  Neighbourhood neighbourhood = Neighbourhood::Moore;  // Never hexagonal.
  bool counts_middle = false;
  Interval birth;
  Interval survival;
  bool operator==(const RangeRule&) const = default;
};

/// Only state 1 is alive and counted. With more than two states, a live cell that does not survive
/// goes to state 2 and then up by one each generation, until it wraps to 0 and can be born again.
struct Rule {
  std::variant<BlockRule, RangeRule> kind;
  int states = 2;
  bool operator==(const Rule&) const = default;
};

/// The tables that an engine applies: the step from generation g uses number g % size. That is the
/// rule's own table unless it has B0. Golly's convention then gives one or two tables without B0,
/// so empty space always stays empty.
std::vector<TransitionTable> phase_tables(const BlockRule& rule);

/// How far the neighbourhood reaches to each side, `dy` rows from its middle. The shapes are
/// symmetric, so this is also the reach up and down, `dy` columns from the middle.
int reach(const RangeRule& rule, int dy);

/// B3/S23.
Rule conway_life();

}  // namespace toruslife
