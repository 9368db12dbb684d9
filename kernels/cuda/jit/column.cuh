// A thread's way into the grids: see Sweep. Every kernel here takes a generated `Spec` with:
//
//   kStates, kPlanes  of the rule
//   kDeadEdges        true on a plane
#pragma once

#include "kernels/cuda/jit/arguments.hpp"
#include "kernels/cuda/jit/group.cuh"
#include "kernels/ops/ageing.hpp"

namespace toruslife::cuda {

/// From sm_90 a launch may start while the one before it is still flushing its stores, which hides
/// most of the gap between them. It must call this before it touches memory.
__device__ __forceinline__ void wait_for_previous_launch() {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

/// `value` modulo `period`. It is rarely more than one period out, and division is slow.
__device__ __forceinline__ unsigned wrapped(int value, int period) {
#pragma unroll 1
  while (static_cast<unsigned>(value) >= static_cast<unsigned>(period)) {
    value += value < 0 ? period : -period;
  }
  return value;
}

/// The states of a lane's 128 cells.
template <class Spec>
struct States {
  Group planes[Spec::kPlanes];

  [[nodiscard]] __device__ __forceinline__ Group live() const {
    return live_cells(planes, Spec::kPlanes);
  }

  __device__ __forceinline__ void advance(Group verdict) {
    if constexpr (Spec::kStates == 2) {
      planes[0] = verdict;
    } else {
      age_cells(planes, Spec::kPlanes, Spec::kStates, verdict);
    }
  }
};

/// One group of each row. It may be a ghost, or lie further east, where its cells do not matter.
template <class Spec>
class Column {
 public:
  __device__ __forceinline__ Column(const Sweep& sweep, int group)
      : height_(sweep.height), pitch_(sweep.groups * kBytes) {
    const int last = static_cast<int>(sweep.groups) - 1;
    group = min(group, last + static_cast<int>(sweep.ghosts));
    const unsigned home = wrapped(group, last + 1);
    from_ = static_cast<const char*>(sweep.from) + home * kBytes;
    to_ = static_cast<char*>(sweep.to) + home * kBytes;
    if (sweep.seam != nullptr && (group < 0 || group > last)) {
      const unsigned slot = sweep.ghosts + (group < 0 ? group : group - last - 1);
      from_ = static_cast<const char*>(sweep.seam) + slot * kBytes;
      to_ = static_cast<char*>(sweep.next_seam) + slot * kBytes;
      pitch_ = 2 * sweep.ghosts * kBytes;
    }

    const unsigned* mask = sweep.last_group_mask;
    inside_ = spread(group >= 0 && group <= last ? ~0U : 0);
    if (group == last) inside_ = {{mask[0], mask[1], mask[2], mask[3]}};
  }

  /// Its cells that are in the grid, and neither ghosts nor padding.
  [[nodiscard]] __device__ __forceinline__ Group inside() const { return inside_; }
  [[nodiscard]] __device__ __forceinline__ bool in_grid() const {
    return (inside_.word[0] & 1) != 0;
  }

  [[nodiscard]] __device__ __forceinline__ bool has_row(int y) const {
    return static_cast<unsigned>(y) < height_;
  }
  [[nodiscard]] __device__ __forceinline__ unsigned wrap_row(int y) const {
    return wrapped(y, height_);
  }
  [[nodiscard]] __device__ __forceinline__ unsigned row_below(unsigned y) const {
    return min(y + 1, y + 1 - height_);
  }
  [[nodiscard]] __device__ __forceinline__ unsigned row_above(unsigned y) const {
    return min(y - 1, y - 1 + height_);
  }

  [[nodiscard]] __device__ __forceinline__ const Group* source(int plane, unsigned y) const {
    return reinterpret_cast<const Group*>(from_ + offset(plane, y));
  }

  [[nodiscard]] __device__ __forceinline__ States<Spec> load(unsigned y) const {
    States<Spec> states;
#pragma unroll
    for (int plane = 0; plane < Spec::kPlanes; ++plane) states.planes[plane] = *source(plane, y);
    return states;
  }

  /// Stores rows one after another, downwards.
  struct Writer {
    char* next;
    unsigned pitch;
    unsigned long long plane_bytes;

    /// Passes the row over unless it is `wanted`.
    __device__ __forceinline__ void put(const States<Spec>& states, bool wanted) {
#pragma unroll
      for (int plane = 0; plane < Spec::kPlanes; ++plane) {
        if (wanted) *reinterpret_cast<Group*>(next + plane * plane_bytes) = states.planes[plane];
      }
      next += pitch;
    }
  };

  [[nodiscard]] __device__ __forceinline__ Writer writer(int y) const {
    return {to_ + static_cast<long long>(y) * pitch_, pitch_, offset(1, 0)};
  }

 private:
  static constexpr unsigned kBytes = sizeof(Group);

  [[nodiscard]] __device__ __forceinline__ unsigned long long offset(int plane, unsigned y) const {
    // Or the compiler widens the pitch once, and then adds its upper half to every address.
    unsigned pitch = pitch_;
    asm("" : "+r"(pitch) : "r"(y));
    return static_cast<unsigned long long>(y) * pitch +
           static_cast<unsigned long long>(height_) * pitch_ * plane;
  }

  unsigned height_;
  unsigned pitch_;
  const char* from_;
  char* to_;
  Group inside_;
};

/// A thread's part of the Bands. Lanes are numbered straight across the bands, so that no warp is
/// part idle.
template <class Spec>
struct BandLane {
  Column<Spec> column;
  int top;
  bool stores;

  /// `lanes_east` gives a neighbour's part instead.
  static __device__ __forceinline__ BandLane of_this_thread(const Sweep& sweep, Bands bands,
                                                            unsigned lanes_east = 0) {
    const unsigned warp = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
    const unsigned lane = threadIdx.x % 32 + lanes_east;
    const unsigned index = max(warp * bands.storing_lanes + lane, sweep.ghosts) - sweep.ghosts;
    const unsigned band = index / sweep.lanes_in_row();
    const Column<Spec> column(sweep, static_cast<int>(index % sweep.lanes_in_row() - sweep.ghosts));
    return {column, static_cast<int>(min(band * bands.rows, sweep.height - bands.rows)),
            (column.in_grid() || sweep.seam != nullptr) && band < bands.count &&
                lane - sweep.ghosts < bands.storing_lanes};
  }
};

}  // namespace toruslife::cuda
