#include "kernels/circuit/problem.hpp"

#include <bit>

#include "core/rules/block_rule.hpp"

namespace toruslife {
namespace {

constexpr std::uint8_t kParity = 0x96;
constexpr std::uint8_t kMajority = 0xe8;
constexpr std::uint8_t kUnequal = 0x7e;

/// The table's bit for a cell, which is numbered in reading order.
constexpr unsigned block_bit(int cell) {
  return 256U >> cell;
}

/// Two gates that tell how many of three bits are set.
using Spelling = std::array<std::uint8_t, 2>;
constexpr std::array<Spelling, 3> kSpellings{
    {{kParity, kMajority}, {kParity, kUnequal}, {kUnequal, kMajority}}};

/// For a counting problem: adds the three rows' low bits, and their high bits.
Front rows_apart(Spelling ones, Spelling twos) {
  return {{{ones[0], {0, 3, 5}}, {ones[1], {0, 3, 5}}, {twos[0], {1, 4, 6}}, {twos[1], {1, 4, 6}}},
          {2, 7, 8, 9, 10}};
}

/// The variables are the far row's sum (0 and 1), the cell (2), and the sums of the two middle rows
/// (3 to 6). The order of those rows does not matter, so both cells can use the same gates.
Problem counting_problem(const TransitionTable& table) {
  Problem problem{.form = RowForm::Sums,
                  .inputs = {{{0, 2, 4, 3, 5, 6, 8}, {9, 11, 7, 3, 5, 6, 8}}},
                  .shared = 4};
  for (unsigned point = 0; point < 128; ++point) {
    const unsigned alive = point >> 2 & 1;
    const unsigned middle_rows = (point >> 3 & 3) + (point >> 5);
    if (middle_rows == (alive != 0 ? 0 : 6)) continue;  // The cell is in one of them.
    const unsigned ring = (1U << (middle_rows + (point & 3) - alive)) - 1;
    const unsigned block = (ring & 0xf0) << 1 | alive * kMiddleCell | (ring & 0x0f);
    problem.cases.push_back({point, table[block]});
  }
  // Two shared gates add up the middle rows. The code is the cell, the fours of that sum, the ones
  // and twos of the whole count, and the carry from those twos.
  const Front middle_rows_first{{{0x6a, {3, 5, 6}},
                                 {0x1d, {4, 7, 6}},
                                 {kParity, {0, 3, 5}},
                                 {0xb4, {1, 0, 9}},
                                 {kParity, {10, 4, 7}},
                                 {0x8d, {1, 11, 10}}},
                                {2, 8, 9, 11, 12}};
  problem.fronts = {rows_apart(kSpellings[0], kSpellings[0]), middle_rows_first, middle_rows_first};
  for (const Spelling& ones : kSpellings) {
    for (const Spelling& twos : kSpellings) problem.spare_fronts.push_back(rows_apart(ones, twos));
  }
  return problem;
}

/// Sorts the 256 rings of neighbours into 69 classes, each within one of the 51 that Hensel's
/// letters name. Found by simulated annealing.
Front isotropic_front() {
  return {{{0x7e, {1, 5, 5}},
           {0x6e, {3, 3, 5}},
           {0x96, {10, 1, 7}},
           {0xd8, {0, 8, 10}},
           {0xca, {11, 11, 10}},
           {0x4a, {2, 2, 6}},
           {0x69, {0, 8, 14}},
           {0xbe, {8, 0, 14}},
           {0x2c, {16, 11, 1}},
           {0x3f, {6, 2, 12}},
           {0x96, {6, 17, 12}},
           {0x3a, {15, 9, 14}},
           {0x8b, {6, 20, 12}},
           {0xd5, {8, 0, 18}},
           {0xb4, {9, 13, 21}},
           {0x9b, {13, 15, 19}},
           {0x05, {7, 5, 1}},
           {0xf1, {25, 10, 5}}},
          {4, 11, 24, 13, 26, 15, 23, 22, 16}};
}

/// The variables are the cells that make a difference.
Problem cell_problem(const TransitionTable& table) {
  Problem problem;
  auto& [upper, lower] = problem.inputs;
  for (Signal cell = 0; cell < 9; ++cell) {
    bool matters = false;
    for (unsigned block = 0; block < table.size(); ++block) {
      matters |= table[block] != table[block ^ block_bit(cell)];
    }
    if (!matters && block_bit(cell) != kMiddleCell) continue;
    upper.push_back(cell);
    lower.push_back(cell + 3);
  }
  for (unsigned point = 0; point < 1U << upper.size(); ++point) {
    unsigned block = 0;
    for (std::size_t at = 0; at < upper.size(); ++at)
      block |= (point >> at & 1) * block_bit(upper[at]);
    problem.cases.push_back({point, table[block]});
  }

  Front none;
  for (std::size_t variable = 0; variable < upper.size(); ++variable) none.code.push_back(variable);
  problem.fronts = {none};
  if (is_isotropic({table}) && upper.size() == 9) {
    problem.fronts = {isotropic_front(), isotropic_front(), isotropic_front(), none};
  } else if (upper == Signals{0, 1, 3, 4, 5, 7, 8} &&
             is_totalistic({table, Neighbourhood::Hexagonal})) {
    problem.fronts = {{{{kParity, {0, 1, 2}},
                        {kMajority, {0, 1, 2}},
                        {kParity, {7, 4, 5}},
                        {kMajority, {7, 4, 5}}},
                       {3, 6, 8, 9, 10}}};
  } else if (upper == Signals{1, 3, 4, 5, 7} && is_totalistic({table, Neighbourhood::VonNeumann})) {
    problem.fronts = {{{{kParity, {0, 1, 3}}, {kMajority, {0, 1, 3}}}, {2, 4, 5, 6}}};
  }
  return problem;
}

}  // namespace

Problem pose_problem(const TransitionTable& table) {
  return is_totalistic({table}) ? counting_problem(table) : cell_problem(table);
}

}  // namespace toruslife
