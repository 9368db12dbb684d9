// Three-input gates and row sums on vectors of cells. Highway compiles this once for each target.
#if defined(TORUSLIFE_GATES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TORUSLIFE_GATES_INL
#undef TORUSLIFE_GATES_INL
#else
#define TORUSLIFE_GATES_INL
#endif

#include <hwy/highway.h>

#include <cstdint>

#include "kernels/circuit/circuit.hpp"
#include "kernels/cpu/gate_formulas.hpp"

HWY_BEFORE_NAMESPACE();
namespace toruslife::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::ScalableTag<std::uint64_t>;
using Vector = hn::Vec<Tag>;
inline constexpr std::int64_t kLanes = hn::MaxLanes(Tag{});

/// Vector number `index` of an aligned array.
HWY_INLINE Vector load(const std::uint64_t* vectors, std::int64_t index) {
  return hn::Load(Tag{}, vectors + index * kLanes);
}

HWY_INLINE void store(Vector cells, std::uint64_t* vectors, std::int64_t index) {
  hn::Store(cells, Tag{}, vectors + index * kLanes);
}

/// Bit 4a + 2b + c of the table, in each bit.
template <std::uint8_t kTable>
HWY_INLINE Vector gate(Vector a, Vector b, Vector c) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return Vector{_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, kTable)};
#else
  using enum Formula::Operation;
  constexpr Formula kFormula = kFormulas[kTable];
  if constexpr (kFormula.operation == Given) {
    if (kTable == kInputA) return a;
    if (kTable == kInputB) return b;
    return kTable == kInputC ? c : hn::Set(Tag{}, kTable == 0 ? 0 : ~std::uint64_t{0});
  } else {
    const Vector left = gate<kFormula.left>(a, b, c);
    const Vector right = gate<kFormula.right>(a, b, c);
    if (kFormula.operation == And) return hn::And(left, right);
    if (kFormula.operation == Or) return hn::Or(left, right);
    return kFormula.operation == Xor ? hn::Xor(left, right) : hn::AndNot(left, right);
  }
#endif
}

/// Adds three bits, and leaves the sum in the first two.
HWY_INLINE void add_bits(Vector& low, Vector& high, Vector third) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  // A gate overwrites its first input, so the carry comes from the other two and the new low bit.
  low = gate<0x96>(low, high, third);
  high = gate<0xd4>(high, third, low);
#else
  Vector half = hn::Xor(low, high);
  high = hn::Or(hn::And(low, high), hn::And(half, third));
  low = hn::Xor(half, third);
#endif
}

// Each cell's neighbour, given the word to that side. The shifts by a constant would wait for their
// destination register on Zen 5, which halves the rate.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
HWY_INLINE Vector west_of(Vector cells, Vector west) {
  return Vector{_mm512_shrdv_epi64(west.raw, cells.raw, _mm512_set1_epi64(63))};
}
HWY_INLINE Vector east_of(Vector cells, Vector east) {
  return Vector{_mm512_shldv_epi64(east.raw, cells.raw, _mm512_set1_epi64(63))};
}
#else
HWY_INLINE Vector west_of(Vector cells, Vector west) {
  return hn::Or(hn::Add(cells, cells), hn::ShiftRight<63>(west));
}
HWY_INLINE Vector east_of(Vector cells, Vector east) {
  return hn::Or(hn::ShiftRight<1>(cells), hn::ShiftLeft<63>(east));
}
#endif

/// One column of a window, and the place for its next generation. Rows -1 and `rows` can be read.
struct Column {
  const std::uint64_t* cells;
  std::int64_t pitch;  // In words, to the next column.
  std::int64_t rows;   // A multiple of kRowsAtOnce.
  std::uint64_t* next;

  static constexpr int kRowsAtOnce = 4;

  /// Writes a row's three signals. They are no struct, which GCC would copy through memory.
  HWY_INLINE void read(RowForm form, std::int64_t row, Vector* signals) const {
    signals[1] = load(cells, row);
    signals[0] = west_of(signals[1], load(cells - pitch, row));
    signals[2] = east_of(signals[1], load(cells + pitch, row));
    if (form == RowForm::Sums) add_bits(signals[0], signals[2], signals[1]);
  }
};

}  // namespace toruslife::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
