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
  [[nodiscard]] Sweep next_for_tiles(Grid& cells, Grid& spare);
  /// Likewise, but the seam that earlier bands left is used if it is right for `reach` more cells.
  [[nodiscard]] Sweep next_for_bands(Grid& cells, Grid& spare, int reach);

 private:
  [[nodiscard]] int ghost_cells() const;

  Sweep sweep_;
  EngineMemory seam_;
  EngineMemory next_seam_;
  std::uint64_t seam_revision_ = 0;  // Of the grid that `seam_` belongs to.
  int sound_cells_ = 0;              // Of the ghosts on each side: those that no error has reached.
};

}  // namespace toruslife::cuda
