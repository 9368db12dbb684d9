// What a table asks of the gates for one cell, and where a search for them may start.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "kernels/circuit/circuit.hpp"

namespace toruslife {

using Signal = std::uint16_t;
using Signals = std::vector<Signal>;

/// Fixed gates that boil the variables down to a code, such as a count, which decides the verdict.
/// The variables are the first signals.
struct Front {
  std::vector<Gate> gates;
  Signals code;
};

struct Problem {
  struct Case {
    unsigned point = 0;  // Bit v is variable v.
    bool alive = false;
  };

  RowForm form = RowForm::Cells;
  /// The Circuit's input that each variable stands for: for the upper cell, and for the lower.
  std::array<Signals, 2> inputs;
  /// This many of the last variables are the same for both cells.
  int shared = 0;
  /// Other points cannot occur.
  std::vector<Case> cases;
  /// Searches start from each in turn.
  std::vector<Front> fronts;
  /// For a second search, if the first ends badly.
  std::vector<Front> spare_fronts;

  [[nodiscard]] int variables() const { return static_cast<int>(inputs[0].size()); }
};

Problem pose_problem(const TransitionTable& table);

}  // namespace toruslife
