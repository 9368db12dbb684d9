#include "core/formats/run_decoder.hpp"

#include <algorithm>
#include <utility>

#include "core/formats/fields.hpp"
#include "core/formats/limits.hpp"

namespace toruslife::formats {

RunDecoder::RunDecoder(const Dialect& dialect, PatternBuilder& builder)
    : builder_(builder),
      forgives_states_(dialect.forgives_states),
      counts_only_cells_(dialect.counts_only_cells) {
  const auto symbol = [this](int character) -> Symbol& { return symbols_[character]; };
  const auto cell = [&](std::uint8_t file_state) {
    Symbol made{.kind = Kind::Cell, .value = file_state, .cell_mask = -1};
    made.slow = file_state >= builder.file_states();
    if (!made.slow) made.state = builder.state_for(file_state);
    word_states_ = std::max(word_states_, made.state + 1);
    return made;
  };
  for (std::uint8_t digit = 0; digit < 10; ++digit) {
    symbol('0' + digit) = {
        .kind = Kind::Digit, .value = digit, .slow = false, .scale = 10, .digit = digit};
  }
  symbol('0').slow = counts_only_cells_;
  if (dialect.first_page != 0) {
    for (std::uint8_t state = 1; state <= kPageStates; ++state) {
      (symbol('A' + state - 1) = cell(state)).letter = true;
    }
    for (std::uint8_t page = 1; page <= 10; ++page) {
      symbol(dialect.first_page + page - 1) = {.kind = Kind::Page, .value = page};
    }
  }
  for (const char c : dialect.ignored) symbol(c) = {.kind = Kind::Ignored, .slow = false};
  for (const char c : dialect.dead) symbol(c) = cell(0);
  for (const char c : dialect.live) symbol(c) = cell(1);
  symbol(dialect.row_end) = {.kind = Kind::RowEnd};
}

int RunDecoder::decode(TextReader& text) {
  for (std::string_view rest = text.peek(); !rest.empty(); rest = text.peek()) {
    const std::size_t taken = page_ == 0 ? decode_word(rest) : 0;
    text.skip(taken);
    if (taken == rest.size()) continue;
    const auto character = static_cast<unsigned char>(rest[taken]);
    if (symbols_[character].kind != Kind::Unknown) {
      decode_one(symbols_[character]);
      text.skip(1);
    } else if (const std::size_t blank = blank_length(text.peek(3))) {
      decode_one(symbols_[' ']);
      text.skip(blank);
    } else {
      return character;
    }
  }
  return -1;
}

// The hot loop. In a soup, digits and letters follow in no order that a processor can predict, so
// it has no branch on which is which. It stops before anything that would leave the current word.
std::size_t RunDecoder::decode_word(std::string_view text) {
  std::int64_t bit = x_ & 63;
  std::int64_t count = count_;
  std::size_t taken = 0;
  for (; taken < text.size(); ++taken) {
    const Symbol& symbol = symbols_[static_cast<unsigned char>(text[taken])];
    const std::int64_t next_count = count * symbol.scale + symbol.digit;
    const std::int64_t length = (count + static_cast<int>(count == 0)) & symbol.cell_mask;
    if (symbol.slow || bit + length > 63 || next_count > kMaxSide) break;
    word_[symbol.state] |= ((std::uint64_t{1} << length) - 1) << bit;
    bit += length;
    count = next_count & ~std::int64_t{symbol.cell_mask};
  }
  x_ = (x_ & ~std::int64_t{63}) + bit;
  count_ = count;
  return taken;
}

void RunDecoder::decode_one(Symbol symbol) {
  if (symbol.kind == Kind::Ignored) return;
  if (symbol.letter) return add_run(kPageStates * std::exchange(page_, 0) + symbol.value);
  end_page();
  const bool counts_no_cells =
      count_ == 0 ? symbol.kind == Kind::Digit && symbol.value == 0 : symbol.kind == Kind::RowEnd;
  if (counts_only_cells_ && counts_no_cells) {
    throw InputError("digits are not cells: write a dead cell as . and a live one as O");
  }
  if (symbol.kind == Kind::Cell) {
    add_run(symbol.value);
  } else if (symbol.kind == Kind::Page) {
    page_ = symbol.value;
  } else if (symbol.kind == Kind::Digit) {
    count_ = count_ * 10 + symbol.value;
    if (count_ > kMaxSide) throw InputError("a run count is larger than the limit of 2^30");
  } else {
    flush_word();
    x_ = 0;
    y_ += take_count();
    check_pattern_size({1, y_});
  }
}

void RunDecoder::add_run(int file_state) {
  if (forgives_states_ && file_state >= builder_.file_states()) file_state = 1;
  const int state = builder_.state_for(file_state);
  const std::int64_t length = take_count();
  check_pattern_size({x_ + length, state != 0 ? y_ + 1 : 1});
  flush_word();
  builder_.add_run({x_, y_}, length, state);
  x_ += length;
}

std::int64_t RunDecoder::take_count() {
  return std::max<std::int64_t>(std::exchange(count_, 0), 1);
}

// Some collections mark live cells with x or y, and Golly reads them so.
void RunDecoder::end_page() {
  if (std::exchange(page_, 0) != 0) add_run(1);
}

void RunDecoder::flush_word() {
  if (x_ > 0) size_ = {std::max(size_.width, x_), y_ + 1};
  for (int state = 1; state < word_states_; ++state) {
    if (word_[state] == 0) continue;
    builder_.add_word({x_ & ~std::int64_t{63}, y_}, std::exchange(word_[state], 0), state);
  }
}

Size RunDecoder::finish() {
  end_page();
  if (count_ != 0) throw InputError("the cells end in the middle of a run: the text is cut short");
  flush_word();
  return size_;
}

}  // namespace toruslife::formats
