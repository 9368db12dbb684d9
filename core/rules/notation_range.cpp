// Larger than Life. These all spell Bosco's rule:
//   R5,C0,M1,S34..58,B34..45,NM   Golly and MCell
//   R5,C2,S33-57,B34-45           HROT, which never counts the middle cell
//   5,34,45,34,58                 Kellie Evans: range, birth, survival
//   r5b34t45s34t58                Catagolue

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "core/bitmap.hpp"
#include "core/error.hpp"
#include "core/rules/conversion.hpp"
#include "core/rules/notation.hpp"

namespace toruslife::notation {
namespace {

constexpr int kMaxCount = (2 * kMaxRange + 1) * (2 * kMaxRange + 1);

int read_range_number(Scanner& scanner) {
  return scanner.number("the range", 1, kMaxRange);
}

int read_count(Scanner& scanner) {
  return scanner.number("a neighbour count", 0, kMaxCount);
}

Interval read_pair(Scanner& scanner, std::string_view separator) {
  const int min = read_count(scanner);
  scanner.expect(separator, fmt::format("\"{}\"", separator));
  return {min, read_count(scanner)};
}

Rule read_evans(Scanner& scanner) {
  RangeRule rule{.range = read_range_number(scanner), .counts_middle = true};
  for (Interval* interval : {&rule.birth, &rule.survival}) {
    scanner.expect(",", "a comma");
    *interval = read_pair(scanner, ",");
  }
  return {rule};
}

Rule read_catagolue(Scanner& scanner, int range, int states) {
  RangeRule rule{.range = range, .counts_middle = true};
  scanner.expect("b", "B");
  rule.birth = read_pair(scanner, "t");
  scanner.expect("s", "S");
  rule.survival = read_pair(scanner, "t");
  return {rule, states};
}

/// "34..58", or a list such as "2,3-5" that has no gaps, and the comma after it. It may be empty.
std::optional<Interval> read_intervals(Scanner& scanner) {
  std::vector<Interval> parts;
  do {
    if (!scanner.at_digit()) break;
    const int min = read_count(scanner);
    parts.push_back({min, scanner.take("..") || scanner.take("-") ? read_count(scanner) : min});
    if (parts.back().max < min) throw InputError("an interval ends before it starts");
  } while (scanner.take(","));
  if (parts.empty()) {
    scanner.take(",");
    return std::nullopt;
  }

  std::ranges::sort(parts, {}, &Interval::min);
  Interval whole = parts.front();
  for (const Interval part : parts) {
    if (part.min > whole.max + 1) {
      throw InputError("HROT rules with several intervals for birth or survival are not supported");
    }
    whole.max = std::max(whole.max, part.max);
  }
  return whole;
}

Neighbourhood read_neighbourhood(Scanner& scanner) {
  if (!scanner.take("n") || scanner.take("m")) return Neighbourhood::Moore;
  if (scanner.take("n")) return Neighbourhood::VonNeumann;
  if (scanner.take("c")) return Neighbourhood::Circular;
  throw InputError(
      "the only neighbourhoods supported are NM (Moore), NN (von Neumann) and NC (circular)");
}

/// What follows "R5,".
Rule read_fields(Scanner& scanner, int range) {
  RangeRule rule{.range = range};
  int states = 2;
  if (scanner.take("c")) {
    states = std::max(2, scanner.number("the number of states", 0, kMaxStates));
    scanner.expect(",", "a comma");
  }
  const bool hrot = !scanner.take("m");
  if (!hrot) {
    rule.counts_middle = scanner.number("M", 0, 1) == 1;
    scanner.expect(",", "a comma");
  }
  scanner.expect("s", "S and the counts for survival");
  const std::optional<Interval> survival = read_intervals(scanner);
  scanner.expect("b", "B and the counts for birth");
  const std::optional<Interval> birth = read_intervals(scanner);
  rule.neighbourhood = read_neighbourhood(scanner);
  // Golly 4 shows such a rule inverted, while a Larger than Life rule is shown as it is.
  if (hrot && birth && birth->min == 0) throw InputError("B0 is not supported in HROT rules");
  return {with_intervals(rule, birth, survival), states};
}

std::optional<Rule> read_spelling(Scanner& scanner) {
  const std::string_view text = scanner.rest();
  if (scanner.at_digit()) {
    if (!text.contains(',')) return std::nullopt;
    if (text.find_first_not_of("0123456789,") != std::string_view::npos) return std::nullopt;
    return read_evans(scanner);
  }
  int states = 2;
  if (scanner.take("g") && scanner.at_digit()) {
    states = scanner.number("the number of states", 2, kMaxStates);
  }
  if (!scanner.take("r") || !scanner.at_digit()) return std::nullopt;
  const int range = read_range_number(scanner);
  if (text[0] == 'g' || !scanner.take(",")) return read_catagolue(scanner, range, states);
  return read_fields(scanner, range);
}

}  // namespace

std::optional<Rule> read_range(std::string_view text) {
  const std::string lower = lower_case(text);
  Scanner scanner(lower);
  const std::optional<Rule> rule = read_spelling(scanner);
  if (rule) scanner.expect_end();
  return rule;
}

std::string write_range(const RangeRule& rule, int states) {
  char neighbourhood = 'M';
  if (rule.neighbourhood == Neighbourhood::VonNeumann) neighbourhood = 'N';
  if (rule.neighbourhood == Neighbourhood::Circular) neighbourhood = 'C';
  return fmt::format("R{},C{},M{},S{}..{},B{}..{},N{}", rule.range, states > 2 ? states : 0,
                     rule.counts_middle ? 1 : 0, rule.survival.min, rule.survival.max,
                     rule.birth.min, rule.birth.max, neighbourhood);
}

}  // namespace toruslife::notation
