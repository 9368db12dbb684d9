#include "kernels/cuda/entry_point.hpp"
#include "kernels/cuda/grid_kernels.cuh"
#include "kernels/cuda/jit/column.cuh"
#include "kernels/cuda/step_support.hpp"
#include "kernels/ops/edit_ops.hpp"

namespace toruslife::cuda {
namespace {

using View = GridView<InterleavedLayout>;

constexpr int kSeamThreads = 128;

/// Threads go down the rows. Blocks take turns at the ghosts and the row's last group, and then at
/// the planes. The others may read that group meanwhile, as only its padding changes.
__global__ void __launch_bounds__(kSeamThreads) seam_kernel(View grid, int ghosts, Cells* seam) {
  const unsigned slots = 2 * ghosts + 1;
  const int slot = static_cast<int>(blockIdx.x % slots);
  const int plane = static_cast<int>(blockIdx.x / slots % grid.planes);
  const std::int64_t y = blockIdx.x / slots / grid.planes * kSeamThreads + threadIdx.x;
  if (y >= grid.height) return;
  const bool last_group = slot == 2 * ghosts;
  const std::int64_t group =
      last_group ? grid.groups - 1 : slot - ghosts + (slot < ghosts ? 0 : grid.groups);
  const unsigned x = wrapped(static_cast<int>(group * kGroupCells), static_cast<int>(grid.width));
  Cells& place =
      last_group ? grid.raw(plane, group, y) : seam[(plane * grid.height + y) * 2 * ghosts + slot];
  wait_for_previous_launch();
  place = InterleavedLayout::encode(grid.read(plane, x, y, Topology::Torus));
}

/// Work space: one row of patches.
struct PatchOp {
  static constexpr int kRows = 8;

  View grid;
  unsigned* occupied;

  __device__ void operator()(std::int64_t patch, std::int64_t /*row*/) const {
    const std::uint64_t place = scramble((patch + 1) * kCounterStep);
    const unsigned group = __umulhi(place, grid.groups);
    const unsigned top = __umulhi(place >> 32, grid.height);
    Cells cells = 0;
    for (int row = 0; row < kRows; ++row)
      cells |= grid.occupied(group, wrap(top + row, grid.height));
    if (cells != 0) atomicAdd(occupied, 1);
  }
};

}  // namespace

cudaError_t load_a_kernel() {
  cudaFuncAttributes attributes{};
  return cudaFuncGetAttributes(&attributes, seam_kernel);
}

void queue_seam_copy(const Grid& cells, int ghosts, void* seam) {
  static const EntryPoint entry(reinterpret_cast<const void*>(seam_kernel));
  const auto blocks = static_cast<unsigned>(ceil_div(cells.size().height, kSeamThreads) *
                                            cells.planes() * (2 * ghosts + 1));
  entry.launch({blocks, kSeamThreads}, View::to_read(cells), ghosts, seam);
}

double share_of_patches_occupied(const Grid& cells, unsigned* scratch) {
  constexpr int kPatches = 2048;
  unsigned occupied = 0;
  check(cudaMemsetAsync(scratch, 0, sizeof occupied, Device::stream()));
  queue_for_each(kPatches, 1, PatchOp{View::to_read(cells), scratch});
  Device::copy(&occupied, scratch, sizeof occupied);
  return static_cast<double>(occupied) / kPatches;
}

}  // namespace toruslife::cuda
