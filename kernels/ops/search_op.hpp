// The distance from a list of probes to 128 windows at once, in a bit-sliced counter. A cell's
// place in the counter is its place in a stored group, so that the inside of a grid is searched
// without decoding it.
#pragma once

#include <cstdint>

#include "core/engine.hpp"
#include "kernels/ops/grid_view.hpp"

namespace toruslife {

/// Two-state probes that lie side by side, from (dx, dy) eastwards.
struct alignas(16) ProbeRun {
  static constexpr int kCountBits = 5;
  static constexpr int kLongest = (1 << kCountBits) - 1;

  std::int32_t dx;
  std::int32_t dy;
  std::int32_t length;
  std::uint32_t alive;  // Bit i is the state of probe i.
};

/// straddle() for groups in stored order.
TORUSLIFE_SHARED Cells straddle(LinearLayout /*layout*/, Cells first, Cells second, int offset) {
  return straddle(first, second, offset);
}

TORUSLIFE_SHARED Cells straddle(InterleavedLayout /*layout*/, Cells first, Cells second,
                                int offset) {
  // Moving by four cells shifts every word by a bit. Moving by fewer rotates the words, and shifts
  // those that come round.
  const auto shifted = [&](int word) {
    const std::uint64_t both = std::uint64_t{quarter(second, word)} << 32 | quarter(first, word);
    return static_cast<std::uint32_t>(both >> ((offset + 3 - word) >> 2));
  };
  Cells cells = join_quarters(shifted(0), shifted(1), shifted(2), shifted(3));
  if ((offset & 1) != 0) cells = cells >> 32 | cells << 96;
  if ((offset & 2) != 0) cells = cells >> 64 | cells << 64;
  return cells;
}

/// What one pass of a search looks at, and where it reports.
template <class Layout>
struct SearchPass {
  GridView<Layout> grid;
  Topology topology;
  Size corners;              // The windows' top left cells fill this much of the grid.
  const ProbeRun* runs;      // With two states.
  const Probe* probes;       // With more.
  int item_count;            // Of either.
  int state_bits;            // Enough for the grid's states and the probes'.
  std::int64_t weight;       // A group's work, where that of a small two-state pattern is 1.
  std::int64_t first_group;  // Counted through the rows.
  std::uint64_t limit;       // Windows further away are dropped.

  /// The other windows, each as its distance above `place_bits` bits of its place in this pass, so
  /// that keys sort by distance and then by position. Null to count exact matches only.
  std::uint64_t* keys;
  std::uint64_t capacity;
  std::uint64_t* key_count;  // Goes on counting past the capacity.
  int place_bits;
};

/// 128 counters that start `limit` short of overflowing, so that the carry out drops a window.
template <int kBits>
struct DistanceCounters {
  Cells bits[kBits + 1];  // One spare, as an array cannot be empty.
  Cells dropped;
  std::uint64_t start;

  TORUSLIFE_SHARED DistanceCounters(std::uint64_t limit, Cells outside)
      : dropped(outside), start((std::uint64_t{1} << kBits) - 1 - limit) {
    TORUSLIFE_UNROLL
    for (int bit = 0; bit < kBits; ++bit) bits[bit] = start_bit(bit);
  }

  [[nodiscard]] TORUSLIFE_SHARED Cells start_bit(int bit) const {
    return (start >> bit & 1) != 0 ? ~Cells{0} : Cells{0};
  }

  /// Adds 2^`power` to the counters of `cells`.
  TORUSLIFE_SHARED void add(Cells cells, int power) {
    TORUSLIFE_UNROLL
    for (int bit = 0; bit < kBits; ++bit) {
      if (bit < power) continue;
      if (bit % 8 == 7 && cells == 0) return;
      bits[bit] ^= cells;
      cells &= ~bits[bit];
    }
    dropped |= cells;
  }

  [[nodiscard]] TORUSLIFE_SHARED Cells zeros() const {
    Cells moved = dropped;
    TORUSLIFE_UNROLL
    for (int bit = 0; bit < kBits; ++bit) moved |= bits[bit] ^ start_bit(bit);
    return ~moved;
  }

  /// The counter of the one cell in `cell`.
  [[nodiscard]] TORUSLIFE_SHARED std::uint64_t value(Cells cell) const {
    std::uint64_t sum = 0;
    TORUSLIFE_UNROLL
    for (int bit = 0; bit < kBits; ++bit) {
      sum |= (bits[bit] & cell) != 0 ? std::uint64_t{1} << bit : 0;
    }
    return sum - start;
  }
};

/// Work space: one row of the pass's groups. Gives the number of exact matches.
template <class Layout, int kBits, bool kTwoStates>
struct SearchOp : SearchPass<Layout> {
  using Counters = DistanceCounters<kBits>;

  TORUSLIFE_SHARED std::uint64_t operator()(std::int64_t index, std::int64_t /*row*/) const {
    const std::int64_t y = (this->first_group + index) / this->grid.groups;
    const std::int64_t group = this->first_group + index - y * this->grid.groups;
    const bool inside = (group + 1) * kGroupCells <= this->corners.width;
    Counters counters(
        this->limit,
        inside ? Cells{0} : ~Layout::encode(cells_between(group, 0, this->corners.width)));
    if constexpr (kTwoStates) {
      count_differences(group, y, counters);
    } else {
      sum_squares(group, y, counters);
    }
    if (~counters.dropped == 0) return 0;
    if (this->keys != nullptr) report(index, counters);
    return count_cells(counters.zeros());
  }

 private:
  /// The 128 cells from a point eastwards and the first 32 after them, in stored order.
  struct Reach {
    Cells cells;
    Cells beyond;
  };

  [[nodiscard]] TORUSLIFE_SHARED Reach reach(int plane, std::int64_t group, std::int32_t dx,
                                             std::int64_t y) const {
    const GridView<Layout>& view = this->grid;
    group += dx >> kGroupBits;
    const int offset = dx & (kGroupCells - 1);
    if (group >= 0 && (group + 3) * kGroupCells <= view.width && y >= 0 && y < view.height) {
      const Cells* stored = &view.raw(plane, group, y);
      if (offset == 0) return {stored[0], stored[1]};
      return {straddle(Layout{}, stored[0], stored[1], offset),
              straddle(Layout{}, stored[1], stored[2], offset)};
    }
    const std::int64_t x = group * kGroupCells + offset;
    return {Layout::encode(view.read(plane, x, y, this->topology)),
            Layout::encode(view.read(plane, x + kGroupCells, y, this->topology))};
  }

  TORUSLIFE_SHARED void count_differences(std::int64_t group, std::int64_t y,
                                          Counters& counters) const {
    for (int index = 0; index < this->item_count && ~counters.dropped != 0; ++index) {
      const ProbeRun run = this->runs[index];
      const Reach row = reach(0, group, run.dx, y + run.dy);
      if ((row.cells | row.beyond) == 0) {
        for (std::uint32_t rest = run.alive; rest != 0; rest &= rest - 1)
          counters.add(~Cells{0}, 0);
      } else if constexpr (kBits <= ProbeRun::kCountBits) {
        slide(run, row, counters);
      } else {
        // Carries then ripple through a short counter for each probe, and the long one once a run.
        DistanceCounters<ProbeRun::kCountBits> part(ProbeRun::kLongest, 0);
        slide(run, row, part);
        TORUSLIFE_UNROLL
        for (int bit = 0; bit < ProbeRun::kCountBits; ++bit) counters.add(part.bits[bit], bit);
      }
    }
  }

  template <class AnyCounters>
  TORUSLIFE_SHARED static void slide(ProbeRun run, Reach row, AnyCounters& counters) {
    for (; run.length > 0; --run.length, run.alive >>= 1) {
      const std::uint64_t wanted = 0 - std::uint64_t{run.alive & 1};
      counters.add(row.cells ^ join_halves(wanted, wanted), 0);
      row = {straddle(Layout{}, row.cells, row.beyond, 1), straddle(Layout{}, row.beyond, 0, 1)};
    }
  }

  TORUSLIFE_SHARED void sum_squares(std::int64_t group, std::int64_t y, Counters& counters) const {
    const int bits = this->state_bits;
    for (int index = 0; index < this->item_count && ~counters.dropped != 0; ++index) {
      const Probe probe = this->probes[index];
      Cells difference[kMaxPlanes];
      Cells negative = 0;
      for (int bit = 0; bit < bits; ++bit) {
        const Cells cells =
            bit < this->grid.planes ? reach(bit, group, probe.dx, y + probe.dy).cells : Cells{0};
        const bool wanted = (probe.state >> bit & 1) != 0;
        difference[bit] = (wanted ? ~cells : cells) ^ negative;
        negative = wanted ? ~cells | negative : ~cells & negative;
      }
      Cells lower_bits = 0;  // Negation flips the bits above the lowest one.
      for (int bit = 0; bit < bits; ++bit) {
        const Cells before = difference[bit];
        difference[bit] ^= negative & lower_bits;
        lower_bits |= before;
        for (int other = 0; other <= bit; ++other) {
          counters.add(difference[bit] & difference[other], bit + other + (other < bit ? 1 : 0));
        }
      }
    }
  }

  TORUSLIFE_SHARED void report(std::int64_t index, const Counters& counters) const {
    Cells kept = ~counters.dropped;
#ifdef __CUDA_ARCH__
    std::uint64_t slot =
        atomicAdd(reinterpret_cast<unsigned long long*>(this->key_count), count_cells(kept));
#else
    std::uint64_t slot = __atomic_fetch_add(this->key_count, count_cells(kept), __ATOMIC_RELAXED);
#endif
    for (; kept != 0 && slot < this->capacity; kept &= kept - 1) {
      const Cells cell = kept & -kept;
      const auto place =
          static_cast<std::uint64_t>(index * kGroupCells + first_cell(Layout::decode(cell)));
      this->keys[slot++] = counters.value(cell) << this->place_bits | place;
    }
  }
};

}  // namespace toruslife
