#include "core/rules/notation.hpp"

#include <fmt/core.h>

#include <charconv>

#include "core/bitmap.hpp"
#include "core/error.hpp"

namespace toruslife::notation {

std::optional<Rule> read_any(std::string_view text) {
  for (const auto read : {read_map, read_wolfram, read_range, read_counts}) {
    if (auto rule = read(text)) return rule;
  }
  return std::nullopt;
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return result;
}

bool Scanner::take(std::string_view prefix) {
  if (!rest_.starts_with(prefix)) return false;
  rest_.remove_prefix(prefix.size());
  return true;
}

void Scanner::expect(std::string_view prefix, std::string_view what) {
  if (!take(prefix)) fail_expecting(what);
}

void Scanner::expect_end() const {
  if (!rest_.empty()) throw InputError(fmt::format("unexpected \"{}\" at the end", rest_));
}

int Scanner::number(std::string_view what, int min, int max) {
  if (!at_digit()) fail_expecting(what);
  int value = 0;
  const char* const first = rest_.data();
  const auto [end, error] = std::from_chars(first, first + rest_.size(), value);
  const std::string_view digits(first, end);
  const bool too_large = error != std::errc{} || value > max;
  if (too_large || value < min) {
    throw InputError(fmt::format("{}, {}, is too {}: it must be from {} to {}", what, digits,
                                 too_large ? "large" : "small", min, max));
  }
  rest_.remove_prefix(digits.size());
  return value;
}

void Scanner::fail_expecting(std::string_view what) const {
  throw InputError(rest_.empty() ? fmt::format("expected {} at the end", what)
                                 : fmt::format("expected {} before \"{}\"", what, rest_));
}

int read_states(std::string_view text) {
  Scanner scanner(text);
  const int states = scanner.number("the number of states", 2, kMaxStates);
  scanner.expect_end();
  return states;
}

}  // namespace toruslife::notation
