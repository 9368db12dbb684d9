// Larger than Life, one generation a launch. Each lane goes down its band, and counts for 128 cells
// at once in bit-sliced numbers. The generated `Spec` adds to what column.cuh needs:
//
//   kRange            of the neighbourhood
//   kCells            in it, with the middle one, which is always counted here
//   reach(dx)         unless it is square, how far it goes up and down, dx columns from the middle
#pragma once

#include "kernels/cuda/jit/column.cuh"
#include "kernels/cuda/jit/counts.cuh"

namespace toruslife::cuda {

/// Reads the live cells of one row after another, up or down.
template <class Spec>
struct RowReader {
  const Column<Spec>& column;
  int y;
  unsigned wrapped_y = column.wrap_row(y);

  [[nodiscard]] __device__ __forceinline__ Group here() const {
    const Group live = column.load(wrapped_y).live();
    return Spec::kDeadEdges ? live & column.inside() & spread(column.has_row(y) ? ~0U : 0) : live;
  }
  __device__ __forceinline__ Group below() {
    ++y;
    wrapped_y = column.row_below(wrapped_y);
    return here();
  }
  __device__ __forceinline__ Group above() {
    --y;
    wrapped_y = column.row_above(wrapped_y);
    return here();
  }
};

/// The live cells of each column, in the rows within some distance of a middle row.
template <class Spec>
struct ColumnCounts {
  static constexpr int kSide = 2 * Spec::kRange + 1;

  RowReader<Spec> top;
  RowReader<Spec> bottom = top;
  Counts<bits_for(kSide)> counts = {{top.here()}};

  __device__ __forceinline__ void grow() { counts.add(top.above(), bottom.below()); }
};

/// A square: running sums down the columns, then sums along the row by doubling. The cost grows
/// with the square of the range's logarithm.
template <class Spec>
class SquareCounter {
 public:
  __device__ __forceinline__ SquareCounter(const Column<Spec>& column, int top)
      : columns_{{column, top}} {
#pragma unroll 4
    for (int rows = 0; rows < Spec::kRange; ++rows) columns_.grow();
  }

  __device__ __forceinline__ auto next_row() {
    const Group leaving = columns_.top.here();
    const Group entering = columns_.bottom.below();
    columns_.top.below();
    const auto counts = to_the_east<-Spec::kRange>(eastwards<kSide>());
    columns_.counts.slide(entering, leaving);
    return counts;
  }

 private:
  static constexpr int kSide = ColumnCounts<Spec>::kSide;

  /// The sum of the kColumns columns that start at each cell.
  template <int kColumns>
  [[nodiscard]] __device__ __forceinline__ auto eastwards() const {
    constexpr int kBits = bits_for(kColumns * kSide);
    if constexpr (kColumns == 1) {
      return columns_.counts;
    } else if constexpr (kColumns % 2 == 1) {
      return sum<kBits>(columns_.counts, to_the_east<1>(eastwards<kColumns - 1>()));
    } else {
      const auto half = eastwards<kColumns / 2>();
      return sum<kBits>(half, to_the_east<kColumns / 2>(half));
    }
  }

  ColumnCounts<Spec> columns_;
};

/// A diamond or a disc: two sums close in from the east and the west, one column at a time, while
/// the columns grow to the shape's height there. The cost grows with the range.
template <class Spec>
class RoundCounter {
 public:
  __device__ __forceinline__ RoundCounter(const Column<Spec>& column, int top)
      : column_(column), y_(top) {}

  __device__ __forceinline__ auto next_row() {
    constexpr int kWingBits = bits_for(Spec::kCells / 2);
    ColumnCounts<Spec> columns{{column_, y_++}};
    Counts<kWingBits> east = {};
    Counts<kWingBits> west = {};
    int reached = 0;
#pragma unroll 1
    for (int dx = Spec::kRange;; --dx) {
#pragma unroll 1
      for (; reached < Spec::reach(dx); ++reached) columns.grow();
      if (dx == 0) break;
      east = to_the_east<1>(sum<kWingBits>(east, columns.counts));
      west = to_the_east<-1>(sum<kWingBits>(west, columns.counts));
    }
    return sum<bits_for(Spec::kCells)>(sum<kWingBits + 1>(east, west), columns.counts);
  }

 private:
  const Column<Spec>& column_;
  int y_;
};

template <class Spec, template <class> class Counter>
__device__ __forceinline__ void step_range(const Sweep& sweep, Bands bands,
                                           const CountInterval& birth,
                                           const CountInterval& survival) {
  const auto [column, top, stores] = BandLane<Spec>::of_this_thread(sweep, bands);
  auto writer = column.writer(top);
  wait_for_previous_launch();
  Counter<Spec> counter(column, top);
#pragma unroll 1
  for (unsigned row = 0; row < bands.rows; ++row) {
    States<Spec> states = column.load(top + row);
    const auto counts = counter.next_row();
    const Group live = states.live();
    states.advance((live & counts.within(survival)) | (~live & counts.within(birth)));
    writer.put(states, stores);
  }
}

}  // namespace toruslife::cuda
