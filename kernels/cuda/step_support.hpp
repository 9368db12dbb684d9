// The kernels that steppers need and that do not depend on the rule.
#pragma once

#include <cuda_runtime_api.h>

#include "core/grid.hpp"

namespace toruslife::cuda {

/// Tells whether the driver can load the kernels that were compiled with the program.
cudaError_t load_a_kernel();

/// Fills `seam`, and each row of `cells` past its width, as Sweep describes. No cell of the grid
/// changes, so nor does its revision.
void queue_seam_copy(const Grid& cells, int ghosts, void* seam);

/// Looks at a few thousand small patches all over the grid, and gives the share with any cell that
/// is not in state 0. `scratch` is a word of device memory.
double share_of_patches_occupied(const Grid& cells, unsigned* scratch);

}  // namespace toruslife::cuda
