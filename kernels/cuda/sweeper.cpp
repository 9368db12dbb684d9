#include "kernels/cuda/sweeper.hpp"

#include "kernels/cuda/launch_plan.hpp"
#include "kernels/cuda/step_support.hpp"

namespace toruslife::cuda {

Sweeper::Sweeper(const Device& device, Size size, int planes, Topology topology, int reach)
    : sweep_(plan_sweep(size, reach)) {
  if (topology == Topology::Plane || size.width % 128 == 0) return;
  seam_ = device.allocate(Grid::bytes_for({1, size.height}, planes) * (2 * sweep_.ghosts + 1));
  sweep_.seam = seam_.get();
}

Sweep Sweeper::next(Grid& cells, Grid& spare) {
  if (seam_) queue_seam_copy(cells, static_cast<int>(sweep_.ghosts), seam_.get());
  sweep_.from = cells.data();
  sweep_.to = spare.data_to_write();
  std::swap(cells, spare);
  return sweep_;
}

}  // namespace toruslife::cuda
