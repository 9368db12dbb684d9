// 128 cells of a row in one lane's registers. Bit b of word j is cell 4b + j, and the next lane of
// the warp holds the next 128 cells.
#pragma once

namespace toruslife::cuda {

inline constexpr unsigned kWholeWarp = 0xffffffff;

struct alignas(16) Group {
  unsigned word[4];
};

__device__ __forceinline__ Group spread(unsigned word) {
  return {{word, word, word, word}};
}

__device__ __forceinline__ Group operator&(Group a, Group b) {
  return {
      {a.word[0] & b.word[0], a.word[1] & b.word[1], a.word[2] & b.word[2], a.word[3] & b.word[3]}};
}

__device__ __forceinline__ Group operator|(Group a, Group b) {
  return {
      {a.word[0] | b.word[0], a.word[1] | b.word[1], a.word[2] | b.word[2], a.word[3] | b.word[3]}};
}

__device__ __forceinline__ Group operator^(Group a, Group b) {
  return {
      {a.word[0] ^ b.word[0], a.word[1] ^ b.word[1], a.word[2] ^ b.word[2], a.word[3] ^ b.word[3]}};
}

__device__ __forceinline__ Group operator~(Group a) {
  return a ^ spread(~0U);
}

__device__ __forceinline__ void operator&=(Group& a, Group b) {
  a = a & b;
}

__device__ __forceinline__ void operator|=(Group& a, Group b) {
  a = a | b;
}

/// The first bit of word `word` that holds cell `cell` or a later one.
__device__ __forceinline__ int first_bit_from(int cell, int word) {
  return (cell + 3 - word) >> 2;
}

/// The cells from `begin` up to `end`. Either may be beyond the group.
__device__ __forceinline__ Group cells_from_to(int begin, int end) {
  const auto before = [](int cell, int word) {
    return __funnelshift_lc(~0U, 0, max(first_bit_from(cell, word), 0));
  };
  Group cells;
#pragma unroll
  for (int j = 0; j < 4; ++j) cells.word[j] = before(end, j) & ~before(begin, j);
  return cells;
}

/// Bit 4a + 2b + c of the table, for each bit of the words: one instruction.
template <int kTable>
__device__ __forceinline__ unsigned gate(unsigned a, unsigned b, unsigned c) {
  unsigned result;
  asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(result) : "r"(a), "r"(b), "r"(c), "n"(kTable));
  return result;
}

template <int kTable>
__device__ __forceinline__ Group gate(Group a, Group b, Group c) {
  return {{gate<kTable>(a.word[0], b.word[0], c.word[0]),
           gate<kTable>(a.word[1], b.word[1], c.word[1]),
           gate<kTable>(a.word[2], b.word[2], c.word[2]),
           gate<kTable>(a.word[3], b.word[3], c.word[3])}};
}

/// The two bits of a + b + c.
inline constexpr int kSumGate = 0x96;
inline constexpr int kCarryGate = 0xe8;

/// In a ring, a warp's first lane is east of its last. That takes a register for each distance.
template <int kLanes, bool kRing>
__device__ __forceinline__ unsigned word_to_the_east(unsigned word) {
  if constexpr (kLanes == 0) return word;
  if constexpr (kRing) return __shfl_sync(kWholeWarp, word, static_cast<int>(threadIdx.x) + kLanes);
  if constexpr (kLanes > 0) return __shfl_down_sync(kWholeWarp, word, kLanes);
  return __shfl_up_sync(kWholeWarp, word, -kLanes);
}

/// For each bit b, cell 4b + kOffset.
template <int kOffset, bool kRing>
__device__ __forceinline__ unsigned word_at(Group cells) {
  constexpr int kLanes = kOffset >> 7;
  constexpr int kBits = kOffset >> 2 & 31;
  const unsigned word = cells.word[kOffset & 3];
  const unsigned low = word_to_the_east<kLanes, kRing>(word);
  if constexpr (kBits == 0) return low;
  return __funnelshift_r(low, word_to_the_east<kLanes + 1, kRing>(word), kBits);
}

/// For each cell, the one kCells to its east (west if negative); rubbish beyond the ends of a
/// warp that is no ring. A distance of one costs one shuffle and one shift, as three of the words
/// are only renamed.
template <int kCells, bool kRing = false>
__device__ __forceinline__ Group to_the_east(Group cells) {
  return {{word_at<kCells, kRing>(cells), word_at<kCells + 1, kRing>(cells),
           word_at<kCells + 2, kRing>(cells), word_at<kCells + 3, kRing>(cells)}};
}

}  // namespace toruslife::cuda
