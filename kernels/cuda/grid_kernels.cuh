// Runs an operation of kernels/ops over its work space. Threads take the items in reading order,
// so that neighbouring threads touch neighbouring memory.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/geometry.hpp"
#include "kernels/cuda/device.hpp"

namespace toruslife::cuda {

inline constexpr int kOpThreads = 256;

/// A work space dealt out to `blocks` blocks. A thread steps through it without dividing.
struct WorkSpace {
  std::int64_t columns;
  std::int64_t rows;
  unsigned blocks;
  std::int64_t column_step = std::int64_t{blocks} * kOpThreads % columns;
  std::int64_t row_step = std::int64_t{blocks} * kOpThreads / columns;

  WorkSpace(std::int64_t column_count, std::int64_t row_count, std::int64_t most_blocks)
      : columns(column_count),
        rows(row_count),
        blocks(std::min(ceil_div(columns * rows, kOpThreads), most_blocks)) {}

  template <class Visit>
  __device__ __forceinline__ void for_items_of_this_thread(Visit visit) const {
    const unsigned first = blockIdx.x * kOpThreads + threadIdx.x;
    std::int64_t row = first < columns ? 0 : first / static_cast<unsigned>(columns);
    std::int64_t column = first - row * columns;
    while (row < rows) {
      visit(column, row);
      column += column_step;
      row += row_step;
      if (column >= columns) {
        column -= columns;
        ++row;
      }
    }
  }
};

template <class Op>
__global__ void __launch_bounds__(kOpThreads)
    for_each_kernel(WorkSpace space, const __grid_constant__ Op op) {
  space.for_items_of_this_thread([&](std::int64_t column, std::int64_t row) { op(column, row); });
}

template <class Op>
void queue_for_each(std::int64_t columns, std::int64_t rows, const Op& op) {
  if (columns <= 0 || rows <= 0) return;
  const WorkSpace space(columns, rows, 1 << 15);
  for_each_kernel<<<space.blocks, kOpThreads, 0, Device::stream()>>>(space, op);
  check(cudaGetLastError());
}

}  // namespace toruslife::cuda
