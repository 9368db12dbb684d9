#pragma once

#include <array>
#include <cstdint>

#include "kernels/circuit/circuit.hpp"

namespace toruslife {

/// Conway's Life in the Sums form, found by a long search. The first three gates add up the middle
/// rows, and each cell takes four more.
inline constexpr std::array<Gate, 11> kLifeGates{{{0x8e, {3, 8, 5}},
                                                  {0x42, {6, 3, 12}},
                                                  {0x6b, {8, 5, 12}},
                                                  {0x1d, {0, 13, 12}},
                                                  {0x86, {2, 15, 14}},
                                                  {0x96, {0, 3, 6}},
                                                  {0xe0, {16, 4, 17}},
                                                  {0x1d, {9, 13, 12}},
                                                  {0x86, {11, 19, 14}},
                                                  {0x96, {9, 3, 6}},
                                                  {0xe0, {20, 7, 21}}}};
inline constexpr std::array<std::uint16_t, 2> kLifeOutputs{18, 22};

}  // namespace toruslife
