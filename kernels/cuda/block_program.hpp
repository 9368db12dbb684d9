#pragma once

#include <vector>

#include "core/geometry.hpp"
#include "core/rules/rule.hpp"
#include "kernels/circuit/circuit.hpp"

namespace toruslife::cuda {

/// A 3x3 rule as its kernels see it, with what it asks of a thread.
struct BlockProgram {
  BlockProgram(const BlockRule& rule, int state_count, Topology edges);

  std::vector<Circuit> circuits;  // One for each phase.
  int states = 2;
  int planes = 1;
  Topology topology;
  /// Bit s is set if a circuit reads signal s of its top or bottom row.
  unsigned outer_signals = 0;
  /// Logic instructions for one generation of one row of one lane.
  int row_cost = 0;

  [[nodiscard]] int phases() const { return static_cast<int>(circuits.size()); }
};

}  // namespace toruslife::cuda
