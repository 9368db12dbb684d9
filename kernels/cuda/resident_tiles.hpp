#pragma once

#include <cstdint>

#include "core/grid.hpp"
#include "kernels/cuda/device.hpp"
#include "kernels/cuda/entry_point.hpp"
#include "kernels/cuda/launch_plan.hpp"

namespace toruslife::cuda {

/// Runs the resident kernel: cuts a grid into its tiles, steps them, and joins them again.
class ResidentTiles {
 public:
  /// In generations, so that a display's watchdog never takes it for a hang.
  static constexpr std::int64_t kLongestLaunch = 16384;

  ResidentTiles(const Device& device, const BlockProgram& program, const ResidentPlan& plan);

  /// Queues the generations, which start in the rule's first phase.
  void step(const EntryPoint& kernel, Grid& cells, int generations);

 private:
  ResidentPlan plan_;
  Topology topology_;
  LaunchShape launch_;
  Grid before_;  // The tiles, side by side.
  Grid after_;
  EngineMemory outboxes_;
  unsigned next_round_ = 1;  // Boxes that were never used read as round 0.
};

}  // namespace toruslife::cuda
