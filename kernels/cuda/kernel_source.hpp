// The source of the step kernels: a `Spec` for the rule, and an entry point named `step` into one
// of the templates in jit/. Only numbers go into it, never text that a user wrote.
#pragma once

#include <string>

#include "core/geometry.hpp"
#include "core/rules/rule.hpp"
#include "kernels/cuda/block_program.hpp"
#include "kernels/cuda/launch_plan.hpp"

namespace toruslife::cuda {

/// Its arguments are a Sweep and Bands.
std::string stream_source(const BlockProgram& program, Size size, int stages);

/// Its arguments are a Sweep, Tiles, TileLists, the first phase and the number of generations.
std::string tile_source(const BlockProgram& program, Size size);

/// Its arguments are a Sweep, a Mosaic, Mail and the number of generations.
std::string resident_source(const BlockProgram& program, Size size, const TileShape& shape);

/// Its arguments are a Sweep, Bands and the CountIntervals of birth and survival, so the source
/// does not depend on those.
std::string range_source(const RangeRule& rule, int states, Topology topology);

/// The cells of the neighbourhood, with the middle one.
int neighbourhood_cells(const RangeRule& rule);

}  // namespace toruslife::cuda
