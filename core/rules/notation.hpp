// The notations behind parse_rule and rule_text, and what they share.
//
// A reader takes a text with no spaces and no grid suffix. It returns nothing if the text is not in
// its notation at all, and throws InputError with the bare cause if it is, but is wrong.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/rules/rule.hpp"

namespace toruslife::notation {

/// B/S, Hensel letters and Generations.
std::optional<Rule> read_counts(std::string_view text);
/// The rule must be totalistic or isotropic.
std::string write_counts(const BlockRule& rule, int states);

std::optional<Rule> read_map(std::string_view text);
std::string write_map(const BlockRule& rule, int states);

/// Golly's W22: an elementary automaton that draws each generation below the last.
std::optional<Rule> read_wolfram(std::string_view text);

/// Larger than Life.
std::optional<Rule> read_range(std::string_view text);
std::string write_range(const RangeRule& rule, int states);

/// Tries each notation in turn.
std::optional<Rule> read_any(std::string_view text);

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

std::string lower_case(std::string_view text);

/// Takes a text apart from its start.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] bool at_digit() const { return !rest_.empty() && is_digit(rest_.front()); }

  /// Skips `prefix` if it comes next.
  bool take(std::string_view prefix);
  /// Throws InputError, saying that `what` was expected, unless `prefix` comes next.
  void expect(std::string_view prefix, std::string_view what);
  void expect_end() const;
  /// Throws InputError, naming `what`, unless a number from `min` to `max` comes next.
  int number(std::string_view what, int min, int max);

 private:
  [[noreturn]] void fail_expecting(std::string_view what) const;

  std::string_view rest_;
};

/// A number of states that makes up the whole text.
int read_states(std::string_view text);

}  // namespace toruslife::notation
