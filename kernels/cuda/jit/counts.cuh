// A number for each of a lane's 128 cells, bit-sliced: one Group for each binary digit.
#pragma once

#include "kernels/cuda/jit/arguments.hpp"
#include "kernels/cuda/jit/group.cuh"

namespace toruslife::cuda {

__host__ __device__ constexpr int bits_for(int largest) {
  return largest == 0 ? 0 : 1 + bits_for(largest / 2);
}

template <int kBits>
struct Counts {
  Group bit[kBits];

  [[nodiscard]] __device__ __forceinline__ Group digit(int index) const {
    return index < kBits ? bit[index] : Group{};
  }

  /// Adds two rows of cells.
  __device__ __forceinline__ void add(Group first, Group second) {
    Group carry = gate<kCarryGate>(bit[0], first, second);
    bit[0] = gate<kSumGate>(bit[0], first, second);
#pragma unroll
    for (int index = 1; index < kBits; ++index) {
      const Group before = bit[index];
      bit[index] = before ^ carry;
      carry &= before;
    }
  }

  /// Adds one row of cells and takes another away.
  __device__ __forceinline__ void slide(Group entering, Group leaving) {
    Group flips = entering ^ leaving;
#pragma unroll
    for (Group& digit : bit) {
      digit = digit ^ flips;
      flips &= digit ^ entering;  // Going up, a new 0 carries; going down, a new 1 borrows.
    }
  }

  /// The cells whose number is in the interval.
  [[nodiscard]] __device__ __forceinline__ Group within(const CountInterval& interval) const {
    constexpr int kBorrowGate = 0x8e;  // Of a - b - c.
    Group below = {};
    Group above = {};
#pragma unroll
    for (int index = 0; index < kBits; ++index) {
      below = gate<kBorrowGate>(bit[index], spread(interval.first[index]), below);
      above = gate<kBorrowGate>(spread(interval.last[index]), bit[index], above);
    }
    return ~(below | above);
  }
};

/// The result is known to fit kBits.
template <int kBits, int kFirstBits, int kSecondBits>
__device__ __forceinline__ Counts<kBits> sum(const Counts<kFirstBits>& first,
                                             const Counts<kSecondBits>& second) {
  Counts<kBits> total;
  Group carry = {};
#pragma unroll
  for (int index = 0; index < kBits; ++index) {
    total.bit[index] = gate<kSumGate>(first.digit(index), second.digit(index), carry);
    carry = gate<kCarryGate>(first.digit(index), second.digit(index), carry);
  }
  return total;
}

template <int kCells, int kBits>
__device__ __forceinline__ Counts<kBits> to_the_east(const Counts<kBits>& counts) {
  Counts<kBits> moved;
#pragma unroll
  for (int index = 0; index < kBits; ++index) {
    moved.bit[index] = to_the_east<kCells>(counts.bit[index]);
  }
  return moved;
}

}  // namespace toruslife::cuda
