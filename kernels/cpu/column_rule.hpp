// A 3x3 table, prepared for the fastest way that the CPU has to apply it.
#pragma once

#include <array>
#include <cstdint>
#include <variant>
#include <vector>

#include "kernels/circuit/circuit.hpp"

namespace toruslife {

/// Life's circuit is compiled in.
struct LifeRule {};

/// A rule that only counts, so that one fixed adder serves. For a cell's state c and a count of
/// 2h + l live cells among the nine, the verdict is bit h of `by_half_count[c][l]`.
struct CountRule {
  std::array<std::array<std::uint8_t, 2>, 2> by_half_count{};
};

/// A circuit to interpret, each gate on a long strip of cells. Signals live in numbered strips,
/// which are used again as soon as they are free. The first kInputStrips hold the signals of the
/// even rows, then those of the odd rows.
struct GateProgram {
  static constexpr int kInputStrips = 6;
  static constexpr int kPairs = 16;                 // Of rows: 25 strips then fit the first cache.
  static constexpr int kStripVectors = kPairs + 1;  // Inputs reach one pair further.

  /// Places are counted in vectors from the start of the first strip.
  struct Instruction {
    std::uint8_t table = 0;
    std::array<int, 3> inputs{};
    int output = 0;
  };

  RowForm form = RowForm::Cells;
  std::vector<Instruction> instructions;
  std::array<int, 2> outputs{};
  int strips = kInputStrips;
};

using ColumnRule = std::variant<LifeRule, CountRule, GateProgram>;

/// Whether prepare() has to search for a circuit, which takes some tens of milliseconds.
bool needs_circuit(const TransitionTable& table);

ColumnRule prepare(const TransitionTable& table);

}  // namespace toruslife
