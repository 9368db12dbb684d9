// RLE, MCell and plaintext all spell cells row by row as letters, each after an optional count.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/formats/pattern_builder.hpp"
#include "core/formats/text_reader.hpp"

namespace toruslife::formats {

/// What the characters mean in one format.
struct Dialect {
  std::string_view dead;
  std::string_view live;
  std::string_view ignored;
  char row_end = '$';
  /// If set, 'A' to 'X' are the states 1 to 24, and this letter and the nine after it add 24, 48...
  char first_page = 0;
  /// Whether a state that the rule lacks is read as state 1, as MCell does, or refused.
  bool forgives_states = false;
  /// Whether a count of 0 or of rows is refused, so that cells drawn as 0 and 1 are not counts.
  bool counts_only_cells = false;
};

class RunDecoder {
 public:
  /// The builder's rule is already set.
  RunDecoder(const Dialect& dialect, PatternBuilder& builder);

  /// Reads up to a character that the dialect lacks, and returns it; or to the end, and returns -1.
  int decode(TextReader& text);
  /// Adds the last cells, and returns the size that was spelt out. Throws if a count has no letter.
  Size finish();

  /// Where the next cell would be.
  [[nodiscard]] std::int64_t column() const { return x_; }
  [[nodiscard]] std::int64_t row() const { return y_; }

 private:
  static constexpr int kPageStates = 24;

  enum class Kind : std::uint8_t { Unknown, Ignored, Digit, Cell, Page, RowEnd };
  struct Symbol {
    Kind kind = Kind::Unknown;
    std::uint8_t value = 0;  // A digit, a file's state, or a page.
    // The rest lets decode_word treat ignored characters, digits and cells alike.
    bool slow = true;
    std::uint8_t scale = 1;
    std::uint8_t digit = 0;
    std::int8_t cell_mask = 0;
    std::uint8_t state = 0;
    bool letter = false;  // 'A' to 'X'.
  };

  std::size_t decode_word(std::string_view text);
  void decode_one(Symbol symbol);
  void add_run(int file_state);
  std::int64_t take_count();
  void end_page();
  void flush_word();

  PatternBuilder& builder_;
  bool forgives_states_;
  bool counts_only_cells_;
  std::array<Symbol, 256> symbols_;
  /// For each one-letter state, its cells in the 64 that the cursor is among.
  std::array<std::uint64_t, kPageStates + 1> word_{};
  int word_states_ = 0;
  std::int64_t x_ = 0;
  std::int64_t y_ = 0;
  std::int64_t count_ = 0;
  int page_ = 0;
  Size size_;
};

}  // namespace toruslife::formats
