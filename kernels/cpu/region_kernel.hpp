#pragma once

#include <cstdint>
#include <memory>

#include "core/geometry.hpp"
#include "core/rules/rule.hpp"
#include "kernels/ops/grid_view.hpp"

namespace toruslife {

using HostView = GridView<LinearLayout>;

inline constexpr int kWordCells = 64;

/// The 64-bit words of a row.
inline std::uint64_t* row_words(const HostView& grid, int plane, std::int64_t y) {
  return reinterpret_cast<std::uint64_t*>(&grid.raw(plane, 0, y));
}

/// Asks for the bytes a few rows below those at `start`, in row `y`. A tile's rows are too short
/// and far apart for the processor to foresee.
TORUSLIFE_SHARED void prefetch_below(const HostView& grid, std::int64_t y, const void* start,
                                     std::int64_t bytes) {
  constexpr int kRows = 2;
  constexpr int kCacheLine = 64;
  if (y + kRows >= grid.height) return;
  const char* below = static_cast<const char*>(start) + kRows * grid.groups * sizeof(Cells);
  for (std::int64_t at = 0; at < bytes; at += kCacheLine) __builtin_prefetch(below + at);
  __builtin_prefetch(below + bytes - 1);
}

/// One sweep of a grid.
struct Pass {
  HostView from;
  HostView to;
  Topology topology = Topology::Torus;
  std::uint64_t generation = 0;  // That `from` shows.
  int count = 1;                 // Of generations.
};

/// A rule family's way to advance part of a grid.
class RegionKernel {
 public:
  virtual ~RegionKernel() = default;

  /// False while advance() would wait for work in the background.
  [[nodiscard]] virtual bool ready() const { return true; }
  /// The most generations in a pass.
  [[nodiscard]] virtual int longest_pass() const = 0;
  /// How many cells away a cell has an effect in one generation.
  [[nodiscard]] virtual int range() const = 0;
  [[nodiscard]] virtual bool keeps_empty_space() const = 0;

  /// Writes the words of `region`, which is inside the grid and starts at a multiple of kWordCells.
  /// Threads may advance different regions at once.
  virtual void advance(const Pass& pass, Rect region) const = 0;
};

std::unique_ptr<RegionKernel> make_region_kernel(const BlockRule& rule, int states);
std::unique_ptr<RegionKernel> make_region_kernel(const RangeRule& rule, int states);

}  // namespace toruslife
