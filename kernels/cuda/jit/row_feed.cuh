#pragma once

#include "kernels/cuda/jit/row.cuh"

namespace toruslife::cuda {

/// Hands out a column's rows two at a time. The stream kernel's registers leave room for too few
/// warps to hide a wait, so rows go to shared memory some rounds early. Before sm_80 that copy
/// is an ordinary one.
///
/// A launch spoils only a few cells at each end of a warp, so in a ring one lane is the ghost of
/// both ends. The last lane also fetches the group to its east, whose west half then replaces that
/// of the first lane's group:
///
///   lane:  0                  1    2   ...  31
///   group: west half of g+32  g+1  g+2 ...  g+31
///          east half of g
///
/// The halves are joined in shared memory, which costs the busy logic pipe nothing.
template <class Spec>
class RowFeed {
 public:
  __device__ __forceinline__ RowFeed(const Column<Spec>& column, const Column<Spec>& east, int top)
      : column_(column), east_(east), y_(top), fetched_y_(column.wrap_row(top)) {
    __shared__ __align__(128) Slots warps[kBandThreads / 32];
    Slots& slots = warps[threadIdx.x / 32];
    own_ = shared_address(&slots[0][0][0][lane()]);
    // Eight lanes take a word each of the two rows, and the others repeat them.
    joint_ = shared_address(&slots[0][0][lane() / 4 % 2][0].word[lane() % 4]);
#pragma unroll
    for (int round = 0; round < kRounds; ++round) starts_[round] = round * sizeof slots[0];
#pragma unroll
    for (int round = 0; round < kRounds - 1; ++round) fetch(round);
    if constexpr (Spec::kRing) {
      wait_for_rows();
      join_halves();
    }
  }

  __device__ __forceinline__ void next(Row<Spec> (&rows)[2]) {
    fetch(kRounds - 1);
    wait_for_rows();
#pragma unroll
    for (int row = 0; row < 2; ++row) {
#pragma unroll
      for (int plane = 0; plane < Spec::kPlanes; ++plane) {
        rows[row].states.planes[plane] = *slot<Group>(own_, 0, plane, row);
      }
      rows[row].in_plane = column_.has_row(y_++) && column_.in_grid() ? 1 : 0;
    }
    const unsigned used = starts_[0];
#pragma unroll
    for (int round = 0; round < kRounds; ++round) {
      starts_[round] = round + 1 < kRounds ? starts_[round + 1] : used;
    }
    if constexpr (Spec::kRing) join_halves();
  }

 private:
  // With many planes there is less room for this, and memory's rate is the limit anyway.
  static constexpr int kRounds = Spec::kPlanes <= 2 ? 4 : (Spec::kPlanes <= 5 ? 2 : 1);
  static_assert(Spec::kPlanes == 1 || !Spec::kRing);

  // A ring's 33rd group is padded to a whole line of banks.
  using RowSlots = Group[Spec::kRing ? 40 : 32];
  using Slots = RowSlots[kRounds][Spec::kPlanes][2];

  static __device__ __forceinline__ unsigned lane() { return threadIdx.x % 32; }

  /// Hidden from the compiler, which would otherwise work it out again each round.
  static __device__ __forceinline__ unsigned shared_address(const void* place) {
    auto address = static_cast<unsigned>(__cvta_generic_to_shared(place));
    asm("" : "+r"(address));
    return address;
  }

  /// `round` counts from the next to be handed out.
  template <class Value>
  __device__ __forceinline__ Value* slot(unsigned first, int round, int plane, int row) const {
    constexpr unsigned kRowBytes = sizeof(RowSlots);
    const unsigned start = first + starts_[round];
    return static_cast<Value*>(__cvta_shared_to_generic(start + (2 * plane + row) * kRowBytes));
  }

  static __device__ __forceinline__ void start_copy(Group* to, const Group* from) {
#if __CUDA_ARCH__ >= 800
    const auto address = static_cast<unsigned>(__cvta_generic_to_shared(to));
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(address), "l"(from) : "memory");
#else
    *to = *from;
#endif
  }

  __device__ __forceinline__ void fetch(int round) {
#pragma unroll
    for (int row = 0; row < 2; ++row) {
#pragma unroll
      for (int plane = 0; plane < Spec::kPlanes; ++plane) {
        Group* own = slot<Group>(own_, round, plane, row);
        start_copy(own, column_.source(plane, fetched_y_));
        if (Spec::kRing && lane() == 31) start_copy(own + 1, east_.source(plane, fetched_y_));
      }
      fetched_y_ = column_.row_below(fetched_y_);
    }
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.commit_group;");
#endif
  }

  /// A ring waits for one round more, as it joins that round's halves ahead of time.
  static __device__ __forceinline__ void wait_for_rows() {
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_group %0;" ::"n"(kRounds - (Spec::kRing ? 2 : 1)) : "memory");
#endif
    if constexpr (Spec::kRing) __syncwarp();
  }

  /// A group's west half is the low 16 bits of each word.
  __device__ __forceinline__ void join_halves() {
    auto* west_half = slot<unsigned short>(joint_, 0, 0, 0);
    *west_half = west_half[32 * sizeof(Group) / sizeof *west_half];
  }

  const Column<Spec>& column_;
  const Column<Spec>& east_;
  int y_;
  unsigned fetched_y_;
  unsigned own_;    // This lane's first slot.
  unsigned joint_;  // The word of the first lane's first slots that this lane joins.
  // Where the coming rounds are in the slots. Rotating these takes no logic, unlike a remainder.
  unsigned starts_[kRounds];
};

}  // namespace toruslife::cuda
