// Rules that see 3x3 cells. A region and its halo are copied to a window in the cache, advanced
// there by up to 32 generations, and copied back. Errors creep in from the window's edges at one
// cell a generation, and so spoil only the halo.
//
// The window's rows are dealt out in bands, one to each lane of a vector: lane l of a vector holds
// 64 cells of row l * band + r. The vectors for r = 0 to band - 1 make a column, and the columns
// follow one another. All of a cell's neighbours are then in its own lane of an aligned vector, at
// any width. Each column has a spare vector at both ends for the rows of the adjacent bands.
#include "kernels/cpu/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/cpu/block_kernel.cpp"
#include <hwy/foreach_target.h>

#include <chrono>
#include <cstring>
#include <future>
#include <span>

#include "kernels/cpu/columns-inl.hpp"
#include "kernels/cpu/cpu_stepper.hpp"
#include "kernels/cpu/plane_runs.hpp"
#include "kernels/cpu/region_kernel.hpp"
#include "kernels/cpu/row_reader.hpp"
#include "kernels/cpu/scratch.hpp"

HWY_BEFORE_NAMESPACE();
namespace toruslife::HWY_NAMESPACE {
namespace {

constexpr int kSideHalo = kWordCells / 2;  // The two sides then take one more column.

/// Lane l of vector v trades places with lane v of vector l.
HWY_INLINE void transpose(Vector* vectors) {
#if HWY_TARGET != HWY_SCALAR
  for (int span = 1; span < kLanes; span *= 2) {
    Vector before[kLanes];
    for (int at = 0; at < kLanes; ++at) before[at] = vectors[at];
    for (int at = 0; at < kLanes / 2; ++at) {
      vectors[at] = hn::ConcatEven(Tag{}, before[2 * at + 1], before[2 * at]);
      vectors[at + kLanes / 2] = hn::ConcatOdd(Tag{}, before[2 * at + 1], before[2 * at]);
    }
  }
#else
  static_cast<void>(vectors);
#endif
}

class Window {
 public:
  Window(const Pass& pass, Rect region, int states)
      : pass_(pass),
        region_(region),
        states_(states),
        corner_{region.x - kSideHalo, region.y - pass.count},
        columns_(ceil_div(region.width, kWordCells) + 1),
        padded_columns_(ceil_div(columns_, kLanes) * kLanes),
        band_(ceil_div(region.height + 2 * pass.count, kLanes * Column::kRowsAtOnce) *
              Column::kRowsAtOnce),
        pitch_((band_ + 3) * kLanes) {  // An odd number of vectors spreads over the cache's sets.
    thread_local Scratch<std::uint64_t> scratch;
    const std::int64_t staged = padded_columns_ * kLanes;
    const std::int64_t live_words = (kDrift * pass.count + padded_columns_ + 2) * pitch_;
    const std::int64_t state_words = states > 2 ? pass.from.planes * plane_pitch() : 0;
    rows_ = scratch.at_least(staged + live_words + state_words);
    live_ = rows_ + staged + (kDrift * pass.count + 1) * pitch_ + kLanes;
    planes_ = rows_ + staged + live_words + kLanes;
  }

  void read() {
    const RowReader reader(pass_.from, pass_.topology, corner_.x, columns_);
    for (int plane = 0; plane < pass_.from.planes; ++plane) {
      std::uint64_t* cells = plane_start(plane);
      for (std::int64_t row = 0; row < band_; ++row) {
        for (int lane = 0; lane < kLanes; ++lane) {
          reader.read(plane, corner_.y + lane * band_ + row, rows_ + lane * padded_columns_);
        }
        transpose_blocks({rows_, padded_columns_, kLanes},
                         {cells + row * kLanes, pitch_, kLanes * pitch_});
      }
    }
    if (states_ == 2) return;
    for (std::int64_t column = 0; column < columns_; ++column) {
      find_live(states_of(column), live_ + column * pitch_);
    }
  }

  template <class Kind>
  HWY_NOINLINE void advance(const Kind& rule) {
    join_bands();
    std::uint64_t* next = live_ - kDrift * pitch_;
    for (std::int64_t column = 0; column < columns_; ++column) {
      apply(rule, Column{live_ + column * pitch_, pitch_, band_, next + column * pitch_});
      if (states_ > 2) age(column, next + column * pitch_);
    }
    live_ = next;
    if (pass_.topology == Topology::Plane) clear_border();
  }

  void write() const {
    const std::int64_t bytes = (columns_ - 1) * sizeof(std::uint64_t);
    for (int plane = 0; plane < pass_.to.planes; ++plane) {
      std::uint64_t* cells = plane_start(plane);
      for (std::int64_t row = 0; row < band_; ++row) {
        transpose_blocks({cells + row * kLanes, pitch_, kLanes * pitch_},
                         {rows_, padded_columns_, kLanes});
        for (int lane = 0; lane < kLanes; ++lane) {
          const std::int64_t y = corner_.y + lane * band_ + row;
          if (y < region_.y || y >= region_.y + region_.height) continue;
          std::uint64_t* out = row_words(pass_.to, plane, y) + region_.x / kWordCells;
          prefetch_below(pass_.to, y, out, bytes);
          std::memcpy(out, reinterpret_cast<char*>(rows_ + lane * padded_columns_) + kSideHalo / 8,
                      bytes);
        }
      }
    }
  }

 private:
  // Each generation is written this many columns to the west, over cells that have just been read:
  // one buffer serves, and what is written is already in the cache.
  static constexpr int kDrift = 2;

  /// Squares of kLanes by kLanes words, side by side.
  struct Blocks {
    std::uint64_t* first;
    std::int64_t vector_pitch;
    std::int64_t block_pitch;
  };

  HWY_INLINE void transpose_blocks(Blocks from, Blocks to) const {
    const std::int64_t blocks = padded_columns_ / kLanes;
    for (std::int64_t block = 0; block < blocks; ++block) {
      Vector vectors[kLanes];
      for (int at = 0; at < kLanes; ++at) {
        vectors[at] = load(from.first + block * from.block_pitch + at * from.vector_pitch, 0);
      }
      transpose(vectors);
      for (int at = 0; at < kLanes; ++at) {
        store(vectors[at], to.first + block * to.block_pitch + at * to.vector_pitch, 0);
      }
    }
  }

  [[nodiscard]] std::int64_t plane_pitch() const { return padded_columns_ * pitch_; }

  /// With two states, the live cells are the only plane.
  [[nodiscard]] std::uint64_t* plane_start(int plane) const {
    return states_ == 2 ? live_ : planes_ + plane * plane_pitch();
  }

  [[nodiscard]] PlaneRuns states_of(std::int64_t column) const {
    return {planes_ + column * pitch_, plane_pitch(), band_ * kLanes, states_};
  }

  HWY_NOINLINE void age(std::int64_t column, std::uint64_t* verdicts) const {
    age_runs(states_of(column), verdicts);
  }

  /// Above each band goes the last row of the lane before, and below it the first of the next.
  void join_bands() const {
    for (std::int64_t column = 0; column < columns_; ++column) {
      std::uint64_t* cells = live_ + column * pitch_;
      const Vector above = hn::LoadU(Tag{}, cells + (band_ - 1) * kLanes - 1);
      const Vector below = hn::LoadU(Tag{}, cells + 1);
      store(above, cells, -1);
      store(below, cells, band_);
    }
  }

  /// Kills the ring of cells around a plane. What lives beyond it cannot reach in.
  void clear_border() const {
    for (const std::int64_t y : {-1 - corner_.y, pass_.from.height - corner_.y}) {
      if (y < 0 || y >= band_ * kLanes) continue;
      std::uint64_t* cells = live_ + y % band_ * kLanes + y / band_;
      for (std::int64_t column = 0; column < columns_; ++column) cells[column * pitch_] = 0;
    }
    for (const std::int64_t x : {-1 - corner_.x, pass_.from.width - corner_.x}) {
      if (x < 0 || x >= columns_ * kWordCells) continue;
      std::uint64_t* cells = live_ + x / kWordCells * pitch_;
      const Vector border = hn::Set(Tag{}, std::uint64_t{1} << x % kWordCells);
      for (std::int64_t row = 0, rows = band_; row < rows; ++row) {
        store(hn::AndNot(border, load(cells, row)), cells, row);
      }
    }
  }

  const Pass& pass_;
  Rect region_;
  int states_;
  Point corner_;
  std::int64_t columns_;
  std::int64_t padded_columns_;
  std::int64_t band_;
  std::int64_t pitch_;     // In words, from column to column.
  std::uint64_t* rows_;    // One row for each lane, on its way in or out.
  std::uint64_t* live_;    // The cells in state 1.
  std::uint64_t* planes_;  // The states, if there are more than two.
};

}  // namespace

void advance_blocks(std::span<const ColumnRule> phases, int states, const Pass& pass, Rect region) {
  Window window(pass, region, states);
  window.read();
  for (int done = 0; done < pass.count; ++done) {
    const ColumnRule& rule = phases[(pass.generation + done) % phases.size()];
    std::visit([&window](const auto& kind) { window.advance(kind); }, rule);
  }
  window.write();
}

std::int64_t block_target() {
  return HWY_TARGET;
}

}  // namespace toruslife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace toruslife {

HWY_EXPORT(advance_blocks);
HWY_EXPORT(block_target);

namespace {

class BlockKernel final : public RegionKernel {
 public:
  BlockKernel(const BlockRule& rule, int states)
      : phases_(std::async(needs_circuit(rule.table) ? std::launch::async : std::launch::deferred,
                           prepare_phases, rule)),
        states_(states) {}

  [[nodiscard]] bool ready() const override {
    return phases_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout;
  }
  [[nodiscard]] int longest_pass() const override { return kWordCells / 2; }
  [[nodiscard]] int range() const override { return 1; }
  [[nodiscard]] bool keeps_empty_space() const override { return true; }

  void advance(const Pass& pass, Rect region) const override {
    HWY_DYNAMIC_DISPATCH(advance_blocks)(phases_.get(), states_, pass, region);
  }

 private:
  static std::vector<ColumnRule> prepare_phases(const BlockRule& rule) {
    std::vector<ColumnRule> phases;
    for (const TransitionTable& table : phase_tables(rule)) phases.push_back(prepare(table));
    return phases;
  }

  std::shared_future<std::vector<ColumnRule>> phases_;
  int states_;
};

}  // namespace

std::unique_ptr<RegionKernel> make_region_kernel(const BlockRule& rule, int states) {
  return std::make_unique<BlockKernel>(rule, states);
}

std::string simd_target_name() {
  const std::int64_t target = HWY_DYNAMIC_DISPATCH(block_target)();
  if (HWY_ARCH_X86 && target <= HWY_AVX3) return "AVX-512";
  return hwy::TargetName(target);
}

}  // namespace toruslife
#endif
