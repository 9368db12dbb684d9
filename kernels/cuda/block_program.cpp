#include "kernels/cuda/block_program.hpp"

#include <algorithm>

#include "core/bitmap.hpp"

namespace toruslife::cuda {

BlockProgram::BlockProgram(const BlockRule& rule, int state_count, Topology edges)
    : states(state_count), planes(planes_for(state_count)), topology(edges) {
  const auto note_use = [this](int signal) {
    if (signal / 3 == 0 || signal / 3 == 3) outer_signals |= 1U << signal % 3;
  };
  for (const TransitionTable& table : phase_tables(rule)) {
    const Circuit& circuit = circuits.emplace_back(synthesise(table));
    for (const Gate& gate : circuit.gates) std::ranges::for_each(gate.inputs, note_use);
    std::ranges::for_each(circuit.outputs, note_use);

    constexpr int kShifts = 2;
    const int sums = circuit.form == RowForm::Sums ? 2 : 0;
    const int ageing = planes > 1 ? 2 * planes : 0;
    const int gates = static_cast<int>(circuit.gates.size());
    row_cost = std::max(row_cost, kShifts + 4 * (sums + ageing) + 2 * gates);
  }
}

}  // namespace toruslife::cuda
