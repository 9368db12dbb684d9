// Each three-input gate as a shortest formula of two-input operations, for instruction sets that
// have no three-input logic.
#pragma once

#include <array>
#include <cstdint>

namespace toruslife {

/// The tables of a gate's own inputs.
inline constexpr std::uint8_t kInputA = 0xf0;
inline constexpr std::uint8_t kInputB = 0xcc;
inline constexpr std::uint8_t kInputC = 0xaa;

struct Formula {
  enum class Operation { Unknown, Given, And, Or, Xor, AndNot };  // AndNot is ~left & right.
  Operation operation = Operation::Unknown;
  std::uint8_t left = 0;  // The operands' tables.
  std::uint8_t right = 0;
};

/// By table. Finds those of one operation, then of two, and so on.
inline constexpr std::array<Formula, 256> kFormulas = [] {
  using enum Formula::Operation;
  std::array<Formula, 256> formulas{};
  std::uint8_t found[256]{};
  int count = 0;
  const auto offer = [&](int table, Formula formula) {
    if (formulas[table].operation != Unknown) return;
    formulas[table] = formula;
    found[count++] = table;
  };
  for (const int table : {0x00, 0xff, +kInputA, +kInputB, +kInputC}) offer(table, {Given});

  int first_of_length[8]{};
  for (int length = 1; length < 7; ++length) {
    first_of_length[length] = count;
    for (int left = 0; left < length; ++left) {
      const int right = length - 1 - left;
      for (int i = first_of_length[left]; i < first_of_length[left + 1] && count < 256; ++i) {
        for (int j = first_of_length[right]; j < first_of_length[right + 1]; ++j) {
          const std::uint8_t a = found[i];
          const std::uint8_t b = found[j];
          offer(~a & b, {AndNot, a, b});
          if (j < i) continue;
          offer(a & b, {And, a, b});
          offer(a | b, {Or, a, b});
          offer(a ^ b, {Xor, a, b});
        }
      }
    }
  }
  return formulas;
}();

}  // namespace toruslife
