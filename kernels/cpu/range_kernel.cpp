// Larger than Life, one generation a pass. A region is swept from the top, with a running count for
// each column: as the neighbourhood moves down a row, the cells on its lower edge come in and those
// on its upper edge go out. The rows within reach wait in a ring, at a byte a cell.
//
// For the square and the diamond those edges are straight, and their sums run too, so that the
// range is nearly free. The circle's edges are added up cell by cell.
#include "kernels/cpu/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/range_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

#include "kernels/cpu/plane_runs.hpp"
#include "kernels/cpu/region_kernel.hpp"
#include "kernels/cpu/row_reader.hpp"
#include "kernels/cpu/scratch.hpp"

HWY_BEFORE_NAMESPACE();
namespace toruslife::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// The last 2 * range + 2 rows of live cells, as bytes of 0 or 1. Rows not yet added are dead, and
/// so are the columns beyond a halo of at least `range`.
class Ring {
 public:
  Ring(const Pass& pass, Rect region, int range, int states)
      : states_(states),
        halo_(ceil_div(range, kWordCells) * kWordCells),
        words_(ceil_div(region.width + 2 * halo_, kWordCells)),
        margin_(2 * halo_ + 2 * kWordCells),
        pitch_(words_ * kWordCells + margin_),
        rows_(2 * range + 2),
        reader_(pass.from, pass.topology, region.x - halo_, words_),
        packed_((pass.from.planes + 1) * words_) {
    thread_local Scratch<std::int8_t> scratch;
    cells_ = scratch.zeroed(rows_ * pitch_ + margin_) + margin_;
  }

  void add(std::int64_t y) {
    std::uint64_t* live = packed_.data();
    for (int plane = 0; plane < planes_for(states_); ++plane) {
      reader_.read(plane, y, live + (plane + 1) * words_);
    }
    find_live({live + words_, words_, words_, states_}, live);

    newest_ = (newest_ + 1) % rows_;
    std::int8_t* cells = cells_ + newest_ * pitch_;
    const hn::ScalableTag<std::int8_t> tag;
    for (std::int64_t word = 0, words = words_; word < words; ++word) {
      for (std::size_t cell = 0; cell < kWordCells; cell += hn::Lanes(tag)) {
        const std::uint64_t bits = live[word] >> cell;
        const auto alive = hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
        hn::Store(hn::IfThenElseZero(alive, hn::Set(tag, 1)), tag,
                  cells + word * kWordCells + cell);
      }
    }
  }

  [[nodiscard]] std::int64_t halo() const { return halo_; }

  /// The row `dy` below the middle one, from -range - 1 to range, at the region's first column.
  /// It can be read for over 2 * range + kWordCells cells beyond the halo.
  [[nodiscard]] const std::int8_t* row(int dy) const {
    const std::int64_t index = newest_ + dy - (rows_ / 2 - 1);
    return cells_ + (index < 0 ? index + rows_ : index) * pitch_ + halo_;
  }

 private:
  int states_;
  std::int64_t halo_;
  std::int64_t words_;
  std::int64_t margin_;  // Dead cells between the rows.
  std::int64_t pitch_;
  std::int64_t rows_;
  std::int64_t newest_ = 0;
  RowReader reader_;
  std::vector<std::uint64_t> packed_;  // One row's live cells, then its planes.
  std::int8_t* cells_;
};

/// `Count` is a signed type that holds the number of cells in the neighbourhood.
template <class Count>
class Sweep {
  using Tag = hn::ScalableTag<Count>;
  using Counts = hn::Vec<Tag>;
  using ByteTag = hn::Rebind<std::int8_t, Tag>;
  static constexpr std::int64_t kLanes = hn::MaxLanes(Tag{});

 public:
  Sweep(const RangeRule& rule, int states, const Pass& pass, Rect region)
      : rule_(rule),
        states_(states),
        pass_(pass),
        region_(region),
        width_(ceil_div(region.width, kWordCells) * kWordCells),
        ring_(pass, region, rule.range, states),
        verdicts_(width_ / kWordCells) {
    // The diagonal sums slide by one place a row, in opposite directions.
    const std::int64_t slide = region.height + 2 * rule.range;
    const std::int64_t length =
        ceil_div(width_ + 4 * rule.range + slide + 3 * kWordCells, kWordCells) * kWordCells;
    thread_local Scratch<Count> scratch;
    counts_ = scratch.zeroed(3 * length);
    sums_ = counts_ + length;
    falling_ = sums_ + slide;
    rising_ = sums_ + length;
    if (rule.neighbourhood == Neighbourhood::Circular) {
      for (int dx = -rule.range; dx <= rule.range; ++dx) edges_.push_back({reach(rule, dx)});
    }
  }

  void run() {
    for (std::int64_t y = region_.y - 2 * rule_.range; y < region_.y + region_.height; ++y) {
      ring_.add(y + rule_.range);
      if (rule_.neighbourhood == Neighbourhood::VonNeumann) {
        move_diamond();
      } else if (rule_.neighbourhood == Neighbourhood::Circular) {
        move_circle();
      } else {
        move_square();
        if (y >= region_.y) add_up_columns();
      }
      if (y >= region_.y) write(y);
    }
  }

 private:
  /// One column of the circle.
  struct Edge {
    int reach = 0;
    const std::int8_t* entering = nullptr;
    const std::int8_t* leaving = nullptr;
  };

  static HWY_INLINE Counts load(const Count* counts) { return hn::LoadU(Tag{}, counts); }
  static HWY_INLINE void store(Counts counts, Count* to) { hn::StoreU(counts, Tag{}, to); }
  static HWY_INLINE auto bytes(const std::int8_t* cells) { return hn::LoadU(ByteTag{}, cells); }
  static HWY_INLINE Counts widen(hn::Vec<ByteTag> cells) { return hn::PromoteTo(Tag{}, cells); }

  /// sums_[x] is the sum of the square's first column, for the cell at x.
  void move_square() const {
    const int range = rule_.range;
    const std::int8_t* entering = ring_.row(range) - range;
    const std::int8_t* leaving = ring_.row(-range - 1) - range;
    Count* sums = sums_;
    for (std::int64_t x = 0, end = width_ + 2 * range; x < end; x += kLanes) {
      store(load(sums + x) + widen(bytes(entering + x) - bytes(leaving + x)), sums + x);
    }
  }

  /// Doubles the number of columns summed, and perhaps adds one, for each bit of the square's side.
  void add_up_columns() const {
    const unsigned side = 2 * rule_.range + 1;
    const Count* columns = sums_;
    const Count* partial = columns;
    Count* counts = counts_;
    for (int bit = static_cast<int>(std::bit_width(side)) - 2; bit >= 0; --bit) {
      const std::int64_t span = side >> (bit + 1);
      const bool one_more = (side >> bit & 1) != 0;
      for (std::int64_t x = 0, end = width_ + side - (side >> bit); x < end; x += kLanes) {
        const Counts doubled = load(partial + x) + load(partial + x + span);
        store(one_more ? doubled + load(columns + x + 2 * span) : doubled, counts + x);
      }
      partial = counts;
    }
  }

  /// The diamond's lower left edge less its upper right edge is the same as one step up and to the
  /// left, but for their ends; likewise for the other two edges. These sums start from 0, far
  /// enough to the side of the region that they see only the ring's dead margin.
  void move_diamond() {
    const int range = rule_.range;
    const std::int8_t* bottom = ring_.row(range);
    const std::int8_t* above_bottom = ring_.row(range - 1);
    const std::int8_t* middle = ring_.row(-1);
    const std::int8_t* top = ring_.row(-range - 1);
    const std::int64_t aside = ring_.halo() + range;
    Count* falling = --falling_ + aside;
    Count* rising = ++rising_ + aside;
    Count* counts = counts_;
    for (std::int64_t x = -aside, end = width_ + aside; x < end; x += kLanes) {
      const auto down_right = bytes(bottom + x) - bytes(middle + x - range - 1) -
                              bytes(middle + x + range) + bytes(top + x);
      const auto down_left = bytes(above_bottom + x + 1) - bytes(middle + x + range + 1) -
                             bytes(middle + x - range) + bytes(top + x);
      store(load(falling + x) + widen(down_right), falling + x);
      store(load(rising + x) + widen(down_left), rising + x);
    }
    for (std::int64_t x = 0, end = width_; x < end; x += kLanes) {
      store(load(counts + x) + load(falling + x) + load(rising + x) - widen(bytes(top + x)),
            counts + x);
    }
  }

  void move_circle() {
    int dx = -rule_.range;
    for (Edge& edge : edges_) {
      edge.entering = ring_.row(edge.reach) + dx;
      edge.leaving = ring_.row(-edge.reach - 1) + dx;
      ++dx;
    }
    // Whole vectors of bytes add up as many columns as they can hold.
    constexpr std::size_t kColumnsAtOnce = std::numeric_limits<std::int8_t>::max();
    const hn::ScalableTag<std::int8_t> tag;
    const std::int64_t step = hn::Lanes(tag);
    for (std::size_t first = 0; first < edges_.size(); first += kColumnsAtOnce) {
      const std::size_t last = std::min(first + kColumnsAtOnce, edges_.size());
      for (std::int64_t x = 0; x < width_; x += step) {
        auto change = hn::Zero(tag);
        for (std::size_t at = first; at < last; ++at) {
          change +=
              hn::LoadU(tag, edges_[at].entering + x) - hn::LoadU(tag, edges_[at].leaving + x);
        }
        HWY_ALIGN std::int8_t changes[hn::MaxLanes(tag)];
        hn::Store(change, tag, changes);
        for (std::int64_t at = 0; at < step; at += kLanes) {
          store(load(counts_ + x + at) + widen(bytes(changes + at)), counts_ + x + at);
        }
      }
    }
  }

  static HWY_INLINE Counts limit(std::int64_t count) {
    return hn::Set(Tag{}, std::clamp<std::int64_t>(count, -1, std::numeric_limits<Count>::max()));
  }

  void write(std::int64_t y) {
    // The counts take in the middle cell, whatever the rule says.
    const std::int64_t middle = rule_.counts_middle ? 0 : 1;
    const Counts birth_min = limit(rule_.birth.min);
    const Counts birth_max = limit(rule_.birth.max);
    const Counts survival_min = limit(rule_.survival.min + middle);
    const Counts survival_max = limit(rule_.survival.max + middle);
    const std::int8_t* cells = ring_.row(0);
    const Count* counts = counts_;
    const std::int64_t words = width_ / kWordCells;
    std::uint64_t* out = row_words(pass_.to, 0, y) + region_.x / kWordCells;
    std::uint64_t* verdicts = states_ == 2 ? out : verdicts_.data();
    for (std::int64_t word = 0; word < words; ++word) {
      std::uint64_t fails = 0;
      for (std::int64_t cell = 0; cell < kWordCells; cell += kLanes) {
        const std::int64_t x = word * kWordCells + cell;
        const auto dead = widen(bytes(cells + x)) == hn::Zero(Tag{});
        const Counts count = load(counts + x);
        const auto outside =
            hn::Or(count<hn::IfThenElse(dead, birth_min, survival_min), count> hn::IfThenElse(
                dead, birth_max, survival_max));
        std::uint64_t bits = 0;
        hn::StoreMaskBits(Tag{}, outside, reinterpret_cast<std::uint8_t*>(&bits));
        fails |= bits << cell;
      }
      verdicts[word] = ~fails;
    }
    if (states_ == 2) return;

    const std::int64_t pitch = 2 * pass_.to.groups * pass_.to.height;
    const std::uint64_t* before = row_words(pass_.from, 0, y) + region_.x / kWordCells;
    for (int plane = 0; plane < pass_.to.planes; ++plane) {
      std::copy_n(before + plane * pitch, words, out + plane * pitch);
    }
    age_runs({out, pitch, words, states_}, verdicts);
  }

  const RangeRule& rule_;
  int states_;
  const Pass& pass_;
  Rect region_;
  std::int64_t width_;  // Rounded up to words.
  Ring ring_;
  std::vector<std::uint64_t> verdicts_;
  std::vector<Edge> edges_;
  Count* counts_;
  Count* sums_;
  Count* falling_;
  Count* rising_;
};

}  // namespace

void advance_ranges(const RangeRule& rule, int states, const Pass& pass, Rect region) {
  const int side = 2 * rule.range + 1;
  if (side * side < std::numeric_limits<std::int16_t>::max()) {
    Sweep<std::int16_t>(rule, states, pass, region).run();
  } else {
    Sweep<std::int32_t>(rule, states, pass, region).run();
  }
}

}  // namespace toruslife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace toruslife {

HWY_EXPORT(advance_ranges);

namespace {

class RangeKernel final : public RegionKernel {
 public:
  RangeKernel(const RangeRule& rule, int states) : rule_(rule), states_(states) {}

  [[nodiscard]] int longest_pass() const override { return 1; }
  [[nodiscard]] int range() const override { return rule_.range; }
  [[nodiscard]] bool keeps_empty_space() const override { return rule_.birth.min > 0; }

  void advance(const Pass& pass, Rect region) const override {
    HWY_DYNAMIC_DISPATCH(advance_ranges)(rule_, states_, pass, region);
  }

 private:
  RangeRule rule_;
  int states_;
};

}  // namespace

std::unique_ptr<RegionKernel> make_region_kernel(const RangeRule& rule, int states) {
  return std::make_unique<RangeKernel>(rule, states);
}

}  // namespace toruslife
#endif
