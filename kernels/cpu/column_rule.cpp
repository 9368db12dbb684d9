#include "kernels/cpu/column_rule.hpp"

#include <bit>

#include "core/rules/block_rule.hpp"

namespace toruslife {
namespace {

CountRule count_rule(const TransitionTable& table) {
  CountRule rule;
  for (unsigned block = 0; block < table.size(); ++block) {
    const int count = std::popcount(block);
    const int state = (block & kMiddleCell) != 0 ? 1 : 0;
    if (table[block]) rule.by_half_count[state][count % 2] |= 1 << count / 2;
  }
  return rule;
}

GateProgram gate_program(const Circuit& circuit) {
  const std::size_t gates = circuit.gates.size();
  std::vector<std::size_t> last_use(Circuit::kInputs + gates);
  for (std::size_t gate = 0; gate < gates; ++gate) {
    for (const int input : circuit.gates[gate].inputs) last_use[input] = gate;
  }
  for (const int output : circuit.outputs) last_use[output] = gates;

  GateProgram program{.form = circuit.form};
  std::vector<int> places(Circuit::kInputs);
  for (int input = 0; input < Circuit::kInputs; ++input) {
    places[input] = input % GateProgram::kInputStrips * GateProgram::kStripVectors +
                    input / GateProgram::kInputStrips;
  }
  std::vector<int> free;
  for (std::size_t gate = 0; gate < gates; ++gate) {
    const auto& [table, inputs] = circuit.gates[gate];
    for (const int input : inputs) {
      if (input < Circuit::kInputs || last_use[input] != gate) continue;
      free.push_back(places[input]);
      last_use[input] = gates;  // A gate may name it twice.
    }
    if (free.empty()) free.push_back(program.strips++ * GateProgram::kStripVectors);
    places.push_back(free.back());
    free.pop_back();
    program.instructions.push_back(
        {table, {places[inputs[0]], places[inputs[1]], places[inputs[2]]}, places.back()});
  }
  program.outputs = {places[circuit.outputs[0]], places[circuit.outputs[1]]};
  return program;
}

}  // namespace

bool needs_circuit(const TransitionTable& table) {
  return !is_totalistic({table});
}

ColumnRule prepare(const TransitionTable& table) {
  if (needs_circuit(table)) return gate_program(synthesise(table));
  if (table == std::get<BlockRule>(conway_life().kind).table) return LifeRule{};
  return count_rule(table);
}

}  // namespace toruslife
