#include "kernels/cuda/sweeper.hpp"

#include "kernels/cuda/launch_plan.hpp"
#include "kernels/cuda/step_support.hpp"
#include "kernels/ops/layout.hpp"

namespace toruslife::cuda {

Sweeper::Sweeper(const Device& device, Size size, int planes, Topology topology, int reach)
    : sweep_(plan_sweep(size, reach)) {
  if (topology == Topology::Plane || size.width % kGroupCells == 0) return;
  const std::size_t bytes = Grid::bytes_for({1, size.height}, planes) * 2 * sweep_.ghosts;
  seam_ = device.allocate(bytes);
  next_seam_ = device.allocate(bytes);
}

Sweep Sweeper::next_for_tiles(Grid& cells, Grid& spare) {
  // Tiles store no ghosts, which is as if they spoilt them all.
  return next_for_bands(cells, spare, ghost_cells());
}

Sweep Sweeper::next_for_bands(Grid& cells, Grid& spare, int reach) {
  sweep_.from = cells.data();
  sweep_.to = spare.data_to_write();
  if (seam_) {
    if (cells.revision() != seam_revision_ || sound_cells_ < reach) {
      queue_seam_copy(cells, static_cast<int>(sweep_.ghosts), seam_.get());
      sound_cells_ = ghost_cells();
    }
    sweep_.seam = seam_.get();
    sweep_.next_seam = next_seam_.get();
    std::swap(seam_, next_seam_);
    seam_revision_ = spare.revision();
    sound_cells_ -= reach;
  }
  std::swap(cells, spare);
  return sweep_;
}

int Sweeper::ghost_cells() const {
  return static_cast<int>(sweep_.ghosts) * kGroupCells;
}

}  // namespace toruslife::cuda
