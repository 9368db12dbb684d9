#include "kernels/circuit/circuit.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <map>

#include "core/rules/random_rule.hpp"
#include "core/rules/rule_text.hpp"
#include "kernels/circuit/search.hpp"
#include "kernels/cpu/gate_formulas.hpp"
#include "tests/cpu/random_tables.hpp"

namespace toruslife::testing_support {
namespace {

TransitionTable table_of(const Rule& rule) {
  return std::get<BlockRule>(rule.kind).table;
}

/// `cells` is four rows of three, in reading order from its highest bit.
std::array<bool, 2> run(const Circuit& circuit, unsigned cells) {
  std::vector<unsigned> signals;
  for (int shift = 9; shift >= 0; shift -= 3) {
    const unsigned row = cells >> shift & 7;
    const unsigned sum = std::popcount(row);
    const bool sums = circuit.form == RowForm::Sums;
    signals.insert(signals.end(),
                   {sums ? sum % 2 : row / 4, row / 2 % 2, sums ? sum / 2 : row % 2});
  }
  for (const auto& [table, in] : circuit.gates) {
    signals.push_back(table >> (4 * signals.at(in[0]) + 2 * signals.at(in[1]) + signals.at(in[2])) &
                      1);
  }
  return {signals.at(circuit.outputs[0]) != 0, signals.at(circuit.outputs[1]) != 0};
}

/// Checks the table's circuit on every input, and returns its size.
std::size_t checked_gates(const TransitionTable& table) {
  const Circuit circuit = synthesise(table);
  for (unsigned cells = 0; cells < 4096; ++cells) {
    if (run(circuit, cells) != std::array{table[cells >> 3], table[cells & 511]}) {
      ADD_FAILURE() << rule_text({BlockRule{table}}) << " is wrong for " << cells;
      break;
    }
  }
  return circuit.gates.size();
}

TEST(Circuit, LifeTakesElevenGatesAPair) {
  EXPECT_EQ(checked_gates(table_of(conway_life())), 11);
}

TEST(Circuit, CountingRulesTakeAboutSevenGatesACell) {
  std::size_t total = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const std::size_t gates = checked_gates(table_of(random_totalistic_rule(seed)));
    EXPECT_LE(gates, 17) << seed;
    total += gates;
  }
  EXPECT_LE(total, 40 * 15);
}

TEST(Circuit, SmallerNeighbourhoodsTakeFewGates) {
  Dice dice(1);
  for (int round = 0; round < 20; ++round) {
    EXPECT_LE(checked_gates(random_counting_rule(dice, Neighbourhood::Hexagonal).table), 18);
    EXPECT_LE(checked_gates(random_counting_rule(dice, Neighbourhood::VonNeumann).table), 10);
  }
}

TEST(Circuit, IsotropicRulesTakeAboutHalfTheGatesOfOthers) {
  Dice dice(2);
  for (int seed = 0; seed < 10; ++seed) {
    EXPECT_LE(checked_gates(table_of(random_isotropic_rule(seed))), 84) << seed;
    EXPECT_LE(checked_gates(random_map_rule(dice).table), 160) << seed;
  }
}

TEST(Circuit, HandlesTablesThatIgnoreMostCells) {
  Dice dice(3);
  for (int round = 0; round < 60; ++round) {
    const unsigned seen = round < 9 ? 1U << round : dice.between(0, 511);
    const TransitionTable random = random_map_rule(dice).table;
    TransitionTable table;
    for (unsigned block = 0; block < 512; ++block) {
      table[block] = round < 9 ? (block & seen) != 0 : random[block & seen];
    }
    EXPECT_GE(checked_gates(table), 1);
  }
}

TEST(Circuit, HandlesNearlyConstantTables) {
  EXPECT_LE(checked_gates({}), 2);
  for (const std::size_t block : {1, 16, 170, 511}) {
    EXPECT_LE(checked_gates(TransitionTable().set(block)), 16);
    EXPECT_LE(checked_gates(TransitionTable().set().reset(0).reset(block)), 24);
  }
}

TEST(Circuit, TheSearchIsDeterministic) {
  for (const Rule& rule : {random_totalistic_rule(1), random_isotropic_rule(1)}) {
    const Problem problem = pose_problem(table_of(rule));
    EXPECT_EQ(search_gates(problem), search_gates(problem));
  }
}

TEST(GateFormulas, GiveTheirOwnTables) {
  using enum Formula::Operation;
  for (int table = 0; table < 256; ++table) {
    const auto [operation, left, right] = kFormulas[table];
    if (operation == Given) continue;
    const std::map<Formula::Operation, int> results{
        {And, left & right}, {Or, left | right}, {Xor, left ^ right}, {AndNot, ~left & right}};
    EXPECT_EQ(results.at(operation), table);
  }
}

}  // namespace
}  // namespace toruslife::testing_support
