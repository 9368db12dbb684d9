// How resident tiles renew their halos from each other's edges.
//
//     +---+-----------------+----+---+
//     | c |        r        | r  | c |   r: whole rows, from the tile above or below
//     +---+-----------------+----+---+   s: Strips from the tile to that side
//     | s |      owned      |    | s |   c: Strips from the tile across that corner
//     +---+-----------------+----+---+
//     | c |        r        | r  | c |
//     +---+-----------------+----+---+
//     :        rows to spare         :
//
// Each halo is Mail::halo cells deep. Tiles above and below have the same columns, but those to the
// sides lie at any offset. Columns to spare are stepped like owned ones, so that the strips which a
// tile takes in are always at its very edge; those which it posts are wherever its neighbours' are.
//
// Odd and even rounds have separate outboxes. A tile is at most one round ahead of a neighbour, as
// it waits for that neighbour's letters, so it overwrites none that is unread.
#pragma once

#include "kernels/cuda/jit/letters.cuh"
#include "kernels/cuda/jit/row.cuh"

namespace toruslife::cuda {

/// One plane of a tile's edges. Each letter's place is a constant away from the thread's first,
/// and those that a warp handles at once are next to each other. Sides are west, then east.
template <int kLanes, int kRows>
struct Outbox {
  static constexpr int kThreadsDown = kMostResidentThreads / kLanes;

  Letter rows[outbox_rows(kRows)][2][kLanes][2];
  Letter corners[outbox_rows(kRows)][2];
  Letter sides[kRows][2][kThreadsDown];
};

/// A thread's part in the trade. Its rows are in one halo at most, and it has one strip at most.
template <class Spec, int kLanes, int kRows>
class Postbox {
 public:
  __device__ __forceinline__ Postbox(const Mosaic& mosaic, int x, int y, Mail mail) {
    const int halo = mail.halo;
    const int lane = static_cast<int>(threadIdx.x);

    // Rows count from the tile's top. It owns those from `halo` up to `end`.
    const int top = static_cast<int>(threadIdx.y) * kRows;
    const int end = halo + mosaic.rows.owned(y);
    const auto between = [top](int first, int past) {
      const auto before = [top](int row) { return (Rows{1} << min(max(row - top, 0), kRows)) - 1; };
      return before(past) & ~before(first);
    };
    owned_ = between(halo, end);
    rows_out_ = owned_ & ~between(2 * halo, end - halo);
    rows_in_ = between(0, end + halo) & ~owned_;

    // An outbox leaves out the rows between the two edges, unless one thread might hold both.
    const auto left_out = [halo](int owned) {
      return owned < 2 * halo + kRows ? 0 : owned - 2 * halo;
    };
    const int row_out = top < 2 * halo ? top : top - left_out(end - halo);
    const bool in_north = top < halo;
    const int other_y = static_cast<int>(wrapped(in_north ? y - 1 : y + 1, mosaic.rows.tiles));
    const int other_owned = mosaic.rows.owned(other_y);
    const int row_in = in_north ? top + other_owned - left_out(other_owned) : top + halo - end;

    // Columns count from its west edge.
    constexpr int kCells = kLanes * 128;
    const int side = lane < kLanes / 2 ? 0 : 1;
    const int other_x = static_cast<int>(wrapped(side == 0 ? x - 1 : x + 1, mosaic.columns.tiles));
    const int column_out =
        side == 0 ? kCells - halo - mosaic.columns.owned(other_x) : mosaic.columns.owned(x);
    const int column_in = side == 0 ? 0 : kCells - halo;
    strip_out_ = {column_out - lane * 128, halo};
    strip_in_ = {column_in - lane * 128, halo};
    posts_strip_ = column_out / 128 == lane ? 1 : 0;
    const Rows reads_strip = column_in / 128 == lane ? ~Rows{0} : 0;
    corners_out_ = posts_strip_ != 0 ? rows_out_ : 0;
    corners_in_ = reads_strip & rows_in_;
    sides_in_ = reads_strip & owned_;

    const auto box = [&](int tile_x, int tile_y) {
      const int tile = tile_y * mosaic.columns.tiles + tile_x;
      return static_cast<Box*>(mail.outboxes) + tile * 2 * Spec::kPlanes;
    };
    to_ = {box(x, y)->rows[row_out][0][lane], &box(x, y)->corners[row_out][side],
           &box(x, y)->sides[0][side][threadIdx.y]};
    from_ = {box(x, other_y)->rows[row_in][0][lane],
             &box(other_x, other_y)->corners[row_in][1 - side],
             &box(other_x, y)->sides[0][1 - side][threadIdx.y]};
  }

  [[nodiscard]] __device__ __forceinline__ bool owns(int row) const {
    return has(owned_, row) != 0;
  }

  __device__ __forceinline__ void trade(unsigned round, Row<Spec> (&rows)[kRows]) const {
    send(round, rows);
    receive_from<0>(round, rows);
  }

 private:
  using Box = Outbox<kLanes, kRows>;
  static_assert(sizeof(Box) == outbox_bytes(kLanes, kRows));
  using Rows = unsigned long long;  // A bit for each of the thread's.

  static constexpr int kGroups = kRows * Spec::kPlanes;
  // The groups whose letters are fetched at once, as far as the registers allow.
  static constexpr int kBatch = kGroups <= 14 ? 14 : kGroups <= 24 ? 10 : 6;

  struct Places {
    Letter* row;
    Letter* corner;
    Letter* side;

    [[nodiscard]] __device__ __forceinline__ Places further(unsigned boxes, int rows) const {
      const unsigned box = boxes * (sizeof(Box) / sizeof(Letter));
      return {row + box + rows * 4 * kLanes, corner + box + rows * 2,
              side + box + rows * 2 * Box::kThreadsDown};
    }

    [[nodiscard]] __device__ __forceinline__ Places of_round(unsigned round) const {
      const Places places = further(round % 2 * Spec::kPlanes, 0);
      return {fresh(places.row), fresh(places.corner), fresh(places.side)};
    }
  };

  static __device__ __forceinline__ unsigned has(Rows rows, int row) {
    return static_cast<unsigned>(rows >> (row & 32)) & 1U << row % 32;
  }

  /// Hides where a value came from. The compiler would work out each row's addresses and bits
  /// before the first generation, and run out of registers.
  template <class Value>
  static __device__ __forceinline__ Value fresh(Value value) {
    asm volatile("" : "+l"(value));
    return value;
  }

  __device__ __forceinline__ void send(unsigned round, const Row<Spec> (&rows)[kRows]) const {
    const Places first = to_.of_round(round);
    const Rows whole = fresh(rows_out_);
    const Rows corners = fresh(corners_out_);
#pragma unroll
    for (int group = 0; group < kGroups; ++group) {
      const int row = group / Spec::kPlanes;
      const Group cells = rows[row].states.planes[group % Spec::kPlanes];
      const Places to = first.further(group % Spec::kPlanes, row);
      post(has(whole, row), to.row, seal(cells.word[0], round), seal(cells.word[1], round));
      post(has(whole, row), to.row + 2 * kLanes, seal(cells.word[2], round),
           seal(cells.word[3], round));
      const Letter strip = seal(strip_out_.pack(cells), round);
      post(has(corners, row), to.corner, strip);
      post(posts_strip_, to.side, strip);
    }
  }

  /// Fetches each batch again and again until all its letters are of this round.
  template <int kFirst>
  __device__ __forceinline__ void receive_from(unsigned round, Row<Spec> (&rows)[kRows]) const {
    constexpr int kCount = kGroups - kFirst < kBatch ? kGroups - kFirst : kBatch;
    const Places first = from_.of_round(round);
    const auto cells_of = [&](int index) -> Group& {
      return rows[(kFirst + index) / Spec::kPlanes].states.planes[(kFirst + index) % Spec::kPlanes];
    };
    Letter words[kCount][4];
    Letter strips[kCount][2];  // From the corner, and from the side.
#pragma unroll
    for (int index = 0; index < kCount; ++index) {
#pragma unroll
      for (int j = 0; j < 4; ++j) words[index][j] = seal(cells_of(index).word[j], round);
      strips[index][0] = strips[index][1] = seal(0, round);
    }
    for (unsigned stale = 1; __any_sync(kWholeWarp, stale != 0);) {
      const Rows whole = fresh(rows_in_);
      const Rows corners = fresh(corners_in_);
      const Rows sides = fresh(sides_in_);
#pragma unroll
      for (int index = 0; index < kCount; ++index) {
        const int row = (kFirst + index) / Spec::kPlanes;
        const Places from = first.further((kFirst + index) % Spec::kPlanes, row);
        fetch(has(whole, row), from.row, words[index][0], words[index][1]);
        fetch(has(whole, row), from.row + 2 * kLanes, words[index][2], words[index][3]);
        fetch(has(corners, row), from.corner, strips[index][0]);
        fetch(has(sides, row), from.side, strips[index][1]);
      }
      stale = 0;
#pragma unroll
      for (int index = 0; index < kCount; ++index) {
#pragma unroll
        for (const Letter word : words[index]) stale |= round_of(word) ^ round;
#pragma unroll
        for (const Letter strip : strips[index]) stale |= round_of(strip) ^ round;
      }
    }
#pragma unroll
    for (int index = 0; index < kCount; ++index) {
#pragma unroll
      for (int j = 0; j < 4; ++j) cells_of(index).word[j] = cells_in(words[index][j]);
      strip_in_.unpack(cells_in(strips[index][0] | strips[index][1]), cells_of(index));
    }
    if constexpr (kFirst + kCount < kGroups) receive_from<kFirst + kCount>(round, rows);
  }

  Places to_{};
  Places from_{};
  Rows owned_ = 0;
  Rows rows_out_ = 0;
  Rows rows_in_ = 0;
  Rows corners_out_ = 0;
  Rows corners_in_ = 0;
  Rows sides_in_ = 0;
  unsigned posts_strip_ = 0;
  Strip strip_out_{0, 0};
  Strip strip_in_{0, 0};
};

}  // namespace toruslife::cuda
