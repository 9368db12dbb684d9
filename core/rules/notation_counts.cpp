// B3/S23, 23/3, B2-a/S12, B2/S34H, 345/2/4, B2/S/C3, g3b2s and their like.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/rules/block_rule.hpp"
#include "core/rules/notation.hpp"

namespace toruslife::notation {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr auto kNone = std::string_view::npos;

/// Tells a mistyped rule, such as B39/S23, from a name, such as Banks-I.
bool starts_like_counts(std::string_view text) {
  if (text.size() > 1 && (text[0] == 'g' || text[0] == 'c')) return is_digit(text[1]);
  const std::size_t after_labels = text.find_first_not_of("bs");
  return after_labels == kNone || is_digit(text[after_labels]) || text[after_labels] == '/';
}

/// Removes the H or V that ends the text or one of its fields.
Neighbourhood take_neighbourhood(std::string& text) {
  const std::size_t at = text.find_last_of("hv");
  if (at == kNone || (at + 1 < text.size() && text[at + 1] != '/')) return Neighbourhood::Moore;
  const bool hexagonal = text[at] == 'h';
  text.erase(at, 1);
  return hexagonal ? Neighbourhood::Hexagonal : Neighbourhood::VonNeumann;
}

/// Removes the number of states: G3 or C3 at the start, G3 at the end, or a third field.
int take_states(std::string& text) {
  if (text[0] == 'g' || text[0] == 'c') {
    const std::size_t end = std::min(text.find_first_not_of(kDigits, 1), text.size());
    const int states = read_states(std::string_view(text).substr(1, end - 1));
    text.erase(0, text[end] == '/' ? end + 1 : end);
    return states;
  }
  const auto slashes = std::ranges::count(text, '/');
  if (slashes > 2) throw InputError("there are more than three parts between slashes");
  const std::size_t at = slashes == 2 ? text.rfind('/') : text.find('g');
  if (at == kNone) return 2;
  Scanner field(std::string_view(text).substr(at + 1));
  if (!field.take("c")) field.take("g");
  const int states = read_states(field.rest());
  text.erase(at);
  if (slashes == 1 && text.ends_with('/')) text.pop_back();
  return states;
}

/// The birth and survival lists, without their labels. With no labels, survival comes first.
std::pair<std::string_view, std::string_view> split_lists(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::size_t cut = slash != kNone ? slash : text.find_first_of("bs", 1);
  Scanner first(text.substr(0, cut));
  Scanner second(cut == kNone ? "" : text.substr(slash != kNone ? cut + 1 : cut));
  const bool birth_first = first.take("b");
  const bool survival_first = !birth_first && first.take("s");
  const bool birth_second = second.take("b");
  const bool survival_second = !birth_second && second.take("s");
  if (cut == kNone && !birth_first && !survival_first) {
    throw InputError("expected B and S, or a slash, as in B3/S23 or 23/3");
  }
  if ((birth_first && birth_second) || (survival_first && survival_second)) {
    throw InputError(fmt::format("{} is given twice", birth_first ? 'B' : 'S'));
  }
  if (birth_first || survival_second) return {first.rest(), second.rest()};
  return {second.rest(), first.rest()};
}

void check_letter(const BlockRule& rule, int count, char letter) {
  if (letter < 'a' || letter > 'z') {
    throw InputError(fmt::format("only Hensel letters or a count can follow {}", count));
  }
  if (rule.neighbourhood != Neighbourhood::Moore) {
    throw InputError("Hensel letters are supported in the Moore neighbourhood only");
  }
  const std::string_view letters = hensel_letters(count);
  if (letters.find(letter) != kNone) return;
  throw InputError(fmt::format("there is no letter {} for {} neighbours, which have {}", letter,
                               count, letters.empty() ? "none" : letters));
}

/// Adds a list such as "2-ak34q" to the rule.
void read_list(std::string_view list, Transition transition, BlockRule& rule) {
  enum class Form { Absent, Bare, Only, Except };
  std::array<Form, 9> seen{};
  while (!list.empty()) {
    if (!is_digit(list[0])) {
      throw InputError(fmt::format("expected a neighbour count before \"{}\"", list));
    }
    const int count = list[0] - '0';
    if (const int most = max_neighbours(rule.neighbourhood); count > most) {
      throw InputError(fmt::format("a cell has only {} neighbours, not {}", most, count));
    }
    Scanner letters(list.substr(1, list.find_first_of(kDigits, 1) - 1));
    list.remove_prefix(1 + letters.rest().size());

    Form form = letters.rest().empty() ? Form::Bare : Form::Only;
    if (letters.take("-")) form = Form::Except;
    if (seen[count] != Form::Absent && (seen[count] != form || form == Form::Except)) {
      throw InputError(fmt::format("{} neighbours are given twice, in different ways", count));
    }
    seen[count] = form;

    if (form != Form::Only) set_condition(rule, {transition, count}, true);
    for (const char letter : letters.rest()) {
      check_letter(rule, count, letter);
      set_condition(rule, {transition, count, letter}, form == Form::Only);
    }
  }
}

/// The shorter of "ak" and "-cein".
std::string write_letters(const BlockRule& rule, Transition transition, int count) {
  std::string only;
  std::string except = "-";
  for (const char letter : hensel_letters(count)) {
    (coverage(rule, {transition, count, letter}) == Coverage::All ? only : except) += letter;
  }
  return only.size() <= except.size() ? only : except;
}

std::string write_list(const BlockRule& rule, Transition transition) {
  std::string list;
  for (int count = 0; count <= max_neighbours(rule.neighbourhood); ++count) {
    const Coverage covered = coverage(rule, {transition, count});
    if (covered != Coverage::None) list += kDigits[count];
    if (covered == Coverage::Some) list += write_letters(rule, transition, count);
  }
  return list;
}

}  // namespace

std::optional<Rule> read_counts(std::string_view text) {
  std::string rest = lower_case(text);
  std::ranges::replace(rest, '_', '/');
  if (!starts_like_counts(rest)) return std::nullopt;

  BlockRule rule{.neighbourhood = take_neighbourhood(rest)};
  const int states = take_states(rest);
  const auto [birth, survival] = split_lists(rest);
  read_list(birth, Transition::Birth, rule);
  read_list(survival, Transition::Survival, rule);
  return Rule{rule, states};
}

std::string write_counts(const BlockRule& rule, int states) {
  const std::string birth = write_list(rule, Transition::Birth);
  const std::string survival = write_list(rule, Transition::Survival);
  std::string text = states == 2 ? fmt::format("B{}/S{}", birth, survival)
                                 : fmt::format("{}/{}/{}", survival, birth, states);
  if (rule.neighbourhood == Neighbourhood::Hexagonal) text += 'H';
  if (rule.neighbourhood == Neighbourhood::VonNeumann) text += 'V';
  return text;
}

}  // namespace toruslife::notation
