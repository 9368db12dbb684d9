#include <fmt/core.h>

#include <array>
#include <bit>
#include <charconv>
#include <cstring>

#include "core/formats/writers.hpp"

namespace toruslife::formats {
namespace {

/// Up to three characters, copied as one word.
struct Snippet {
  std::array<char, 3> text{};
  std::uint8_t length = 0;
};

constexpr Snippet snippet(int first, int second = 0) {
  return {{static_cast<char>(first), static_cast<char>(second)},
          static_cast<std::uint8_t>(second != 0 ? 2 : 1)};
}

/// A count of 1 is left out.
constexpr auto kShortCounts = [] {
  std::array<Snippet, 100> counts{};
  for (int count = 2; count < 100; ++count) {
    counts[count] = count < 10 ? snippet('0' + count) : snippet('0' + count / 10, '0' + count % 10);
  }
  return counts;
}();

/// Where text goes next. It is passed by value: as a member, each character written might alias it.
struct Cursor {
  char* next;
  char* line_start;

  /// Has no branch on the count or the letter, which a soup makes unpredictable. Left to itself,
  /// GCC calls it, which keeps the cursor in memory and slows saving by an eighth.
  [[gnu::always_inline]] void add_run(std::int64_t count, Snippet letter) {
    constexpr std::ptrdiff_t kLineLength = 70;
    char* const start = next;
    if (count < std::ssize(kShortCounts)) {
      add(kShortCounts[count]);
    } else {
      next = std::to_chars(next, next + 20, count).ptr;
    }
    add(letter);
    if (next - line_start > kLineLength) [[unlikely]] {
      std::memmove(start + 1, start, next++ - start);
      *start = '\n';
      line_start = start + 1;
    }
  }

  void add(const Snippet& piece) {
    std::memcpy(next, &piece, sizeof piece);
    next += piece.length;
  }
};

class RunEncoder {
 public:
  RunEncoder(const Pattern& pattern, const ByteSink& sink)
      : sink_(sink), planes_(pattern.cells.planes()), left_(pattern.box.x), y_(pattern.box.y) {
    const bool many = has_many_states(pattern);
    letters_[0] = snippet(many ? '.' : 'b');
    for (int state = 1; state < kMaxStates; ++state) {
      const int page = (state - 1) / 24;
      const int letter = 'A' + (state - 1) % 24;
      letters_[state] = page > 0 ? snippet('o' + page, letter) : snippet(many ? letter : 'o');
    }
  }

  /// Adds one row of a tile. They come in reading order.
  void add(Point at, const Bitmap& tile) {
    for (std::int64_t word = 0; word < TileSet::kRowWords; ++word, at.x += 64) {
      Word cells{};
      std::uint64_t occupied = 0;
      for (int plane = 0; plane < planes_; ++plane) {
        occupied |= cells[plane] = tile.row(plane, at.y & (TileSet::kSide - 1))[word];
      }
      if (occupied == 0) continue;
      if (at.y != y_ || at.x != x_) move_to(at);
      planes_ == 1 ? add_word<true>(cells) : add_word<false>(cells);
      if (cursor_.next > buffer_.data() + kPieceBytes) flush_lines();
    }
  }

  void finish() {
    end_live_run();
    cursor_.add_run(1, snippet('!'));
    cursor_.add(snippet('\n'));
    sink_({buffer_.data(), cursor_.next});
  }

 private:
  using Word = std::array<std::uint64_t, kMaxPlanes>;

  /// Writes each run that ends in these 64 cells, which is where a cell differs from the last.
  template <bool OnePlane>
  void add_word(const Word& cells) {
    const int planes = OnePlane ? 1 : planes_;
    int state = state_;
    std::uint64_t changes = 0;
    for (int plane = 0; plane < planes; ++plane) {
      changes |= cells[plane] ^ (cells[plane] << 1 | (state >> plane & 1));
    }
    Cursor cursor = cursor_;
    std::int64_t start = run_start_ - x_;
    for (; changes != 0; changes &= changes - 1) {
      const int bit = std::countr_zero(changes);
      // A row that starts with a live cell has no dead run before it.
      if (bit != start) cursor.add_run(bit - start, letters_[state]);
      start = bit;
      state = OnePlane ? state ^ 1 : 0;
      for (int plane = 0; !OnePlane && plane < planes; ++plane) {
        state |= static_cast<int>(cells[plane] >> bit & 1) << plane;
      }
    }
    cursor_ = cursor;
    state_ = state;
    run_start_ = x_ + start;
    x_ += 64;
  }

  void end_live_run() {
    if (state_ == 0) return;
    cursor_.add_run(x_ - run_start_, letters_[state_]);
    state_ = 0;
    run_start_ = x_;
  }

  void move_to(Point at) {
    end_live_run();
    if (at.y != y_) {
      cursor_.add_run(at.y - y_, snippet('$'));
      run_start_ = left_;
    }
    x_ = at.x;
    y_ = at.y;
  }

  void flush_lines() {
    sink_({buffer_.data(), cursor_.line_start});
    const std::ptrdiff_t length = cursor_.next - cursor_.line_start;
    std::memmove(buffer_.data(), cursor_.line_start, length);
    cursor_ = {buffer_.data() + length, buffer_.data()};
  }

  const ByteSink& sink_;
  int planes_;
  std::array<Snippet, kMaxStates> letters_;
  std::string buffer_ = std::string(kPieceBytes + 1024, '\0');  // With room for one word's runs.
  Cursor cursor_{buffer_.data(), buffer_.data()};
  std::int64_t left_;
  std::int64_t x_ = left_;  // Of the next word.
  std::int64_t y_;
  std::int64_t run_start_ = left_;
  int state_ = 0;
};

std::string header_of(const Pattern& pattern) {
  std::string extension;
  if (pattern.position) {
    extension += fmt::format(" Pos={},{}", pattern.position->x, pattern.position->y);
  }
  if (pattern.generation != 0) extension += fmt::format(" Gen={}", pattern.generation);
  return fmt::format("{}{}x = {}, y = {}{}\n", extension.empty() ? "" : "#CXRLE" + extension + "\n",
                     description_lines(pattern.description), pattern.box.width, pattern.box.height,
                     pattern.rule ? ", rule = " + spelling_of(*pattern.rule) : "");
}

}  // namespace

void write_rle(const Pattern& pattern, const ByteSink& sink, const Progress& progress) {
  sink(header_of(pattern));
  RunEncoder encoder(pattern, sink);
  const auto& tiles = pattern.cells.tiles();
  std::vector<std::pair<std::int64_t, const Bitmap*>> band;  // A row of tiles, each with its x.
  std::size_t done = 0;
  for (auto entry = tiles.begin(); entry != tiles.end(); done += band.size()) {
    progress(static_cast<double>(done) / static_cast<double>(tiles.size()));
    const std::int64_t top = entry->first.corner().y;
    for (band.clear(); entry != tiles.end() && entry->first.corner().y == top; ++entry) {
      band.emplace_back(entry->first.corner().x, &entry->second);
    }
    for (std::int64_t y = top; y < top + TileSet::kSide; ++y) {
      for (const auto& [x, tile] : band) encoder.add({x, y}, *tile);
    }
  }
  encoder.finish();
}

}  // namespace toruslife::formats
