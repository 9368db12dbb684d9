#pragma once

#include "core/grid.hpp"
#include "kernels/cuda/device.hpp"
#include "kernels/cuda/jit/arguments.hpp"

namespace toruslife::cuda {

/// Prepares each launch of a step kernel over grids of one size.
class Sweeper {
 public:
  /// For `reach`, see plan_sweep().
  Sweeper(const Device& device, Size size, int planes, Topology topology, int reach);

  [[nodiscard]] const Sweep& layout() const { return sweep_; }

  /// The sweep from `cells` to `spare`, which trade places here. Queues the copy of the seam.
  [[nodiscard]] Sweep next(Grid& cells, Grid& spare);

 private:
  Sweep sweep_;
  EngineMemory seam_;
};

}  // namespace toruslife::cuda
