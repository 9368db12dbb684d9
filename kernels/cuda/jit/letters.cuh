// Messages between blocks that run at the same time. A letter is a word of cells with the number of
// its round, stored as one. So it needs no fence: a reader loads it until the number is right.
#pragma once

#include "kernels/cuda/jit/group.cuh"

namespace toruslife::cuda {

using Letter = unsigned long long;

__device__ __forceinline__ Letter seal(unsigned cells, unsigned round) {
  Letter letter = 0;
  // Volatile, or the compiler keeps each posted letter for later, in twice the registers.
  asm volatile("mov.b64 %0, {%1, %2};" : "=l"(letter) : "r"(cells), "r"(round));
  return letter;
}

__device__ __forceinline__ unsigned cells_in(Letter letter) {
  return static_cast<unsigned>(letter);
}
__device__ __forceinline__ unsigned round_of(Letter letter) {
  return letter >> 32;
}

// These do nothing if `wanted` is 0. They use predicates, as branches would keep the loads from
// overlapping.
#define TORUSLIFE_IF(wanted, access) \
  "{ .reg .pred p; setp.ne.u32 p, " wanted ", 0; @p " access "; }"

__device__ __forceinline__ void post(unsigned wanted, Letter* to, Letter letter) {
  asm volatile(TORUSLIFE_IF("%0", "st.relaxed.gpu.global.b64 [%1], %2")::"r"(wanted), "l"(to),
               "l"(letter));
}

__device__ __forceinline__ void post(unsigned wanted, Letter* to, Letter first, Letter second) {
  asm volatile(TORUSLIFE_IF("%0", "st.relaxed.gpu.global.v2.b64 [%1], {%2, %3}")::"r"(wanted),
               "l"(to), "l"(first), "l"(second));
}

__device__ __forceinline__ void fetch(unsigned wanted, const Letter* from, Letter& letter) {
  asm volatile(TORUSLIFE_IF("%1", "ld.relaxed.gpu.global.b64 %0, [%2]")
               : "+l"(letter)
               : "r"(wanted), "l"(from));
}

__device__ __forceinline__ void fetch(unsigned wanted, const Letter* from, Letter& first,
                                      Letter& second) {
  asm volatile(TORUSLIFE_IF("%2", "ld.relaxed.gpu.global.v2.b64 {%0, %1}, [%3]")
               : "+l"(first), "+l"(second)
               : "r"(wanted), "l"(from));
}

#undef TORUSLIFE_IF

/// Up to 32 cells in a row within one group, and how they fit in one word: bit b of its byte k is
/// the strip's cell 4b + k, wherever the strip begins.
class Strip {
 public:
  __device__ __forceinline__ Strip(int first, int count)
      : cells_(cells_from_to(first, first + count)) {
#pragma unroll
    for (int j = 0; j < 4; ++j) {
      turns_[j] = first_bit_from(first, j) - 8 * ((j - first) & 3);
      asm("" : "+r"(turns_[j]), "+r"(cells_.word[j]));  // Or they are worked out for each round.
    }
  }

  [[nodiscard]] __device__ __forceinline__ unsigned pack(Group cells) const {
    const auto turned = [this](Group group, int j) {
      return __funnelshift_r(group.word[j], group.word[j], turns_[j]);
    };
    unsigned packed = 0;
#pragma unroll
    for (int j = 0; j < 4; ++j) packed |= turned(cells, j) & turned(cells_, j);
    return packed;
  }

  __device__ __forceinline__ void unpack(unsigned packed, Group& cells) const {
    constexpr int kChoice = 0xca;
#pragma unroll
    for (int j = 0; j < 4; ++j) {
      const unsigned turned = __funnelshift_l(packed, packed, turns_[j]);
      cells.word[j] = gate<kChoice>(cells_.word[j], turned, cells.word[j]);
    }
  }

 private:
  Group cells_;
  unsigned turns_[4] = {};
};

}  // namespace toruslife::cuda
