// The three ways to apply a 3x3 table to a column: see column_rule.hpp.
#if defined(TORUSLIFE_COLUMNS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TORUSLIFE_COLUMNS_INL
#undef TORUSLIFE_COLUMNS_INL
#else
#define TORUSLIFE_COLUMNS_INL
#endif

#include <algorithm>
#include <array>
#include <utility>

#include "kernels/circuit/life_circuit.hpp"
#include "kernels/cpu/column_rule.hpp"
#include "kernels/cpu/gates-inl.hpp"
#include "kernels/cpu/scratch.hpp"

HWY_BEFORE_NAMESPACE();
namespace toruslife::HWY_NAMESPACE {

// ---- Life: every signal stays in a register.

template <std::size_t kGate = 0>
HWY_INLINE void run_life_gates(Vector* signals) {
  if constexpr (kGate < kLifeGates.size()) {
    constexpr Gate kThis = kLifeGates[kGate];
    signals[Circuit::kInputs + kGate] = gate<kThis.table>(
        signals[kThis.inputs[0]], signals[kThis.inputs[1]], signals[kThis.inputs[2]]);
    run_life_gates<kGate + 1>(signals);
  }
}

HWY_INLINE void apply(LifeRule /*rule*/, const Column column) {
  Vector signals[Circuit::kInputs + kLifeGates.size()];
  column.read(RowForm::Sums, -1, signals);
  column.read(RowForm::Sums, 0, signals + 3);
  for (std::int64_t top = 0; top < column.rows; top += Column::kRowsAtOnce) {
    for (int pair = 0; pair < Column::kRowsAtOnce / 2; ++pair) {
      const std::int64_t row = top + 2 * pair;
      column.read(RowForm::Sums, row + 1, signals + 6);
      column.read(RowForm::Sums, row + 2, signals + 9);
      run_life_gates(signals);
      store(signals[kLifeOutputs[0]], column.next, row);
      store(signals[kLifeOutputs[1]], column.next, row + 1);
      for (int at = 0; at < 6; ++at) signals[at] = signals[at + 6];
    }
  }
}

// ---- Other counting rules: a fixed adder, then four gates that the rule chooses. Each choice is a
// jump, always to the same place, and serves four rows.

/// A count of nine cells: one + 2 * (two + other_two) + 4 * four.
struct Count {
  Vector one;
  Vector two;
  Vector other_two;
  Vector four;
};

using Counts = std::array<Count, Column::kRowsAtOnce>;
using Verdicts = std::array<Vector, Column::kRowsAtOnce>;

template <int kByHalfCount>
HWY_INLINE void look_up(const Counts& counts, Verdicts& verdicts) {
  constexpr auto kTable = [] {
    int table = 0;
    for (int in = 0; in < 8; ++in) {
      table |= (kByHalfCount >> (in / 4 * 2 + in / 2 % 2 + in % 2) & 1) << in;
    }
    return table;
  }();
  for (int row = 0; row < Column::kRowsAtOnce; ++row) {
    verdicts[row] = gate<kTable>(counts[row].four, counts[row].other_two, counts[row].two);
  }
}

HWY_INLINE void look_up(int by_half_count, const Counts& counts, Verdicts& verdicts) {
#define TORUSLIFE_CASE(n) \
  case (n):               \
    return look_up<(n)>(counts, verdicts);
#define TORUSLIFE_4_CASES(n) \
  TORUSLIFE_CASE(n) TORUSLIFE_CASE((n) + 1) TORUSLIFE_CASE((n) + 2) TORUSLIFE_CASE((n) + 3)
#define TORUSLIFE_16_CASES(n) \
  TORUSLIFE_4_CASES(n)        \
  TORUSLIFE_4_CASES((n) + 4) TORUSLIFE_4_CASES((n) + 8) TORUSLIFE_4_CASES((n) + 12)
  switch (by_half_count) {
    TORUSLIFE_16_CASES(0)
    TORUSLIFE_16_CASES(16)
    default:
      std::unreachable();
  }
#undef TORUSLIFE_CASE
#undef TORUSLIFE_4_CASES
#undef TORUSLIFE_16_CASES
}

/// Takes the bits of `other` where `where` is set.
HWY_INLINE Vector replace(Vector cells, Vector where, Vector other) {
  return gate<0xb8>(cells, where, other);
}

/// The verdicts for cells in one state.
HWY_INLINE void look_up(std::array<std::uint8_t, 2> by_half_count, const Counts& counts,
                        Verdicts& verdicts) {
  Verdicts if_odd;
  look_up(by_half_count[0], counts, verdicts);
  look_up(by_half_count[1], counts, if_odd);
  for (int row = 0; row < Column::kRowsAtOnce; ++row) {
    verdicts[row] = replace(verdicts[row], counts[row].one, if_odd[row]);
  }
}

HWY_INLINE void apply(const CountRule rule, const Column column) {
  Vector signals[9];
  column.read(RowForm::Sums, -1, signals);
  column.read(RowForm::Sums, 0, signals + 3);
  for (std::int64_t top = 0; top < column.rows; top += Column::kRowsAtOnce) {
    Counts counts;
    for (int row = 0; row < Column::kRowsAtOnce; ++row) {
      column.read(RowForm::Sums, top + row + 1, signals + 6);
      Count& count = counts[row];
      count.one = signals[0];
      count.two = signals[3];
      add_bits(count.one, count.two, signals[6]);
      count.other_two = signals[2];
      count.four = signals[5];
      add_bits(count.other_two, count.four, signals[8]);
      for (int at = 0; at < 6; ++at) signals[at] = signals[at + 3];
    }
    Verdicts born;
    Verdicts survives;
    look_up(rule.by_half_count[0], counts, born);
    look_up(rule.by_half_count[1], counts, survives);
    for (int row = 0; row < Column::kRowsAtOnce; ++row) {
      const Vector alive = load(column.cells, top + row);
      store(replace(born[row], alive, survives[row]), column.next, top + row);
    }
  }
}

// ---- Any other rule: its circuit is interpreted.

using StripGate = void (*)(const std::uint64_t*, const std::uint64_t*, const std::uint64_t*,
                           std::uint64_t*, std::int64_t);

/// `pairs` is even.
template <std::uint8_t kTable>
void strip_gate(const std::uint64_t* a, const std::uint64_t* b, const std::uint64_t* c,
                std::uint64_t* out, std::int64_t pairs) {
  for (std::int64_t at = 0; at < pairs; at += 2) {
    store(gate<kTable>(load(a, at), load(b, at), load(c, at)), out, at);
    store(gate<kTable>(load(a, at + 1), load(b, at + 1), load(c, at + 1)), out, at + 1);
  }
}

template <std::size_t... kTables>
constexpr std::array<StripGate, 256> strip_gates(std::index_sequence<kTables...> /*tables*/) {
  return {&strip_gate<kTables>...};
}

inline void apply(const GateProgram& program, const Column column) {
  static constexpr auto kStripGates = strip_gates(std::make_index_sequence<256>());
  constexpr int kStrip = GateProgram::kStripVectors;
  thread_local Scratch<std::uint64_t> scratch;
  std::uint64_t* strips = scratch.at_least(program.strips * kStrip * kLanes);
  const RowForm form = program.form;

  for (std::int64_t top = 0; top < column.rows; top += 2 * GateProgram::kPairs) {
    const std::int64_t pairs = std::min<std::int64_t>((column.rows - top) / 2, GateProgram::kPairs);
    for (std::int64_t pair = 0; pair <= pairs; ++pair) {
      for (int odd = 0; odd < 2; ++odd) {
        Vector signals[3];
        column.read(form, top + 2 * pair + odd - 1, signals);
        for (int at = 0; at < 3; ++at) store(signals[at], strips, (3 * odd + at) * kStrip + pair);
      }
    }
    for (const auto& [table, in, out] : program.instructions) {
      kStripGates[table](strips + in[0] * kLanes, strips + in[1] * kLanes, strips + in[2] * kLanes,
                         strips + out * kLanes, pairs);
    }
    const auto [upper, lower] = program.outputs;
    for (std::int64_t pair = 0; pair < pairs; ++pair) {
      store(load(strips, upper + pair), column.next, top + 2 * pair);
      store(load(strips, lower + pair), column.next, top + 2 * pair + 1);
    }
  }
}

}  // namespace toruslife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
