// Stepping on the CPU. Its grids are laid out as a Bitmap is, but a row's bits past the width may
// hold anything.
#pragma once

#include <oneapi/tbb/task_arena.h>

#include <memory>
#include <string>

#include "core/engine.hpp"

namespace toruslife {

/// Runs on the threads of `arena`, which outlives it.
std::unique_ptr<Stepper> make_cpu_stepper(const Rule& rule, Size size, Topology topology,
                                          tbb::task_arena& arena);

/// The instruction set that run-time dispatch chose, such as "AVX2".
std::string simd_target_name();

}  // namespace toruslife
