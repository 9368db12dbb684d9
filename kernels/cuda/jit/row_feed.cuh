#pragma once

#include "kernels/cuda/jit/row.cuh"

namespace toruslife::cuda {

/// Hands out a column's rows two at a time. The stream kernel's registers leave room for too few
/// warps to hide a wait, so rows go to shared memory some rounds early. Before sm_80 that copy
/// is an ordinary one.
template <class Spec>
class RowFeed {
 public:
  __device__ __forceinline__ RowFeed(const Column<Spec>& column, int top)
      : column_(column), y_(top), fetched_y_(column.wrap_row(top)) {
#pragma unroll
    for (int round = 0; round < kRounds - 1; ++round) fetch(round);
  }

  __device__ __forceinline__ void next(Row<Spec> (&rows)[2]) {
    fetch((round_ + kRounds - 1) % kRounds);
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_group %0;" ::"n"(kRounds - 1) : "memory");
#endif
#pragma unroll
    for (int row = 0; row < 2; ++row) {
#pragma unroll
      for (int plane = 0; plane < Spec::kPlanes; ++plane) {
        rows[row].states.planes[plane] = slot(round_, row, plane);
      }
      rows[row].in_plane = column_.has_row(y_++) && column_.in_grid() ? 1 : 0;
    }
    round_ = (round_ + 1) % kRounds;
  }

 private:
  // With many planes there is less room for this, and memory's rate is the limit anyway.
  static constexpr int kRounds = Spec::kPlanes <= 2 ? 4 : (Spec::kPlanes <= 5 ? 2 : 1);

  static __device__ __forceinline__ Group& slot(unsigned round, int row, int plane) {
    __shared__ Group slots[kRounds][2][Spec::kPlanes][kBandThreads];
    return slots[round][row][plane][threadIdx.x];
  }

  __device__ __forceinline__ void fetch(unsigned round) {
#pragma unroll
    for (int row = 0; row < 2; ++row) {
#pragma unroll
      for (int plane = 0; plane < Spec::kPlanes; ++plane) {
        Group& to = slot(round, row, plane);
        const Group* from = column_.source(plane, fetched_y_);
#if __CUDA_ARCH__ >= 800
        const auto address = static_cast<unsigned>(__cvta_generic_to_shared(&to));
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(address), "l"(from)
                     : "memory");
#else
        to = *from;
#endif
      }
      fetched_y_ = column_.row_below(fetched_y_);
    }
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.commit_group;");
#endif
  }

  const Column<Spec>& column_;
  int y_;
  unsigned fetched_y_;
  unsigned round_ = 0;
};

}  // namespace toruslife::cuda
