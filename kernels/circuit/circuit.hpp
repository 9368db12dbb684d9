// A 3x3 rule as a circuit of three-input gates, which a GPU executes in one instruction each.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/rules/rule.hpp"

namespace toruslife {

/// The output is bit 4a + 2b + c of `table`, where a, b and c are the signals that `inputs` names.
struct Gate {
  std::uint8_t table = 0;
  std::array<std::uint16_t, 3> inputs{};
  bool operator==(const Gate&) const = default;
};

/// The three signals that stand for a cell and its west and east neighbours. An engine computes
/// them once for each row, and they serve three rows of output.
enum class RowForm {
  Cells,  // West, the cell, east.
  Sums,   // The low bit of the three cells' sum, the cell, the high bit of the sum.
};

/// Computes two cells, one above the other, so that they can share gates. Signal 3r + s is signal s
/// of row r, for four rows from the top; signal kInputs + g is the output of gate g.
struct Circuit {
  static constexpr int kInputs = 12;

  RowForm form = RowForm::Cells;
  std::vector<Gate> gates;                 // Each uses only the signals before its own.
  std::array<std::uint16_t, 2> outputs{};  // Whether the cells of rows 1 and 2 are alive next.
};

/// A small circuit for a table without B0. Deterministic, and safe to call from any thread. The
/// search takes some tens of milliseconds; Life and recent tables take no time.
Circuit synthesise(const TransitionTable& table);

}  // namespace toruslife
