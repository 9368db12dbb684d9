// The notations that list a rule's table bit by bit: MAP and Wolfram's numbers.

#include <fmt/core.h>

#include <array>

#include "core/error.hpp"
#include "core/rules/block_rule.hpp"
#include "core/rules/notation.hpp"

namespace toruslife::notation {
namespace {

/// Each stands for six entries of the table, the first in its highest bit.
constexpr std::string_view kMapDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::size_t map_length(Neighbourhood neighbourhood) {
  return ((std::size_t{2} << max_neighbours(neighbourhood)) + 5) / 6;
}

/// Where a MAP holds a block's entry: at the block's cells within the neighbourhood, read as a
/// binary number. Golly's two-state algorithms take a hexagon's bottom row first.
unsigned map_index(unsigned block, Neighbourhood neighbourhood, bool generations) {
  const unsigned cells = neighbour_mask(neighbourhood) | kMiddleCell;
  const bool bottom_first = neighbourhood == Neighbourhood::Hexagonal && !generations;
  unsigned index = 0;
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      const unsigned cell = 256U >> (3 * (bottom_first ? 2 - row : row) + column);
      if ((cells & cell) != 0) index = 2 * index + ((block & cell) != 0 ? 1 : 0);
    }
  }
  return index;
}

}  // namespace

std::optional<Rule> read_map(std::string_view text) {
  if (lower_case(text.substr(0, 3)) != "map") return std::nullopt;
  text.remove_prefix(3);

  // A slash is a digit too, so only the length tells where the table ends and "/states" begins.
  for (const Neighbourhood neighbourhood :
       {Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::VonNeumann}) {
    const std::size_t length = map_length(neighbourhood);
    if (text.size() < length) continue;
    Scanner tail(text.substr(length));
    tail.take("==");
    const bool generations = tail.take("/");
    if (generations ? !tail.at_digit() : !tail.rest().empty()) break;
    if (text.substr(0, length).find_first_not_of(kMapDigits) != std::string_view::npos) {
      throw InputError("a MAP holds only letters, digits, + and /");
    }

    BlockRule rule{.neighbourhood = neighbourhood};
    for (unsigned block = 0; block < 512; ++block) {
      const unsigned index = map_index(block, neighbourhood, generations);
      rule.table[block] = (kMapDigits.find(text[index / 6]) >> (5 - index % 6) & 1U) != 0;
    }
    return Rule{rule, generations ? read_states(tail.rest()) : 2};
  }
  throw InputError(fmt::format("a MAP has 86, 22 or 6 characters, not {}", text.size()));
}

std::string write_map(const BlockRule& rule, int states) {
  std::array<unsigned, 86> digits{};
  for (unsigned block = 0; block < 512; ++block) {
    const unsigned index = map_index(block, rule.neighbourhood, states > 2);
    if (rule.table[block]) digits[index / 6] |= 32U >> index % 6;
  }
  std::string text = "MAP";
  for (std::size_t i = 0; i < map_length(rule.neighbourhood); ++i) text += kMapDigits[digits[i]];
  return states > 2 ? fmt::format("{}/{}", text, states) : text;
}

std::optional<Rule> read_wolfram(std::string_view text) {
  Scanner scanner(text);
  if (!(scanner.take("W") || scanner.take("w")) || !scanner.at_digit()) return std::nullopt;
  const int number = scanner.number("the Wolfram number", 0, 254);
  scanner.expect_end();
  if (number % 2 != 0) throw InputError("a Wolfram number must be even, or empty space would fill");

  BlockRule rule;
  for (unsigned block = 0; block < 512; ++block) {
    rule.table[block] = (block & kMiddleCell) != 0 || (number >> (block >> 6) & 1) != 0;
  }
  return Rule{rule};
}

}  // namespace toruslife::notation
