#include "core/rules/rule_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/rules/block_rule.hpp"
#include "core/rules/conversion.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/presets.hpp"

namespace toruslife {
namespace {

using notation::Scanner;

/// Well above the longest rule, a Hensel rule that lists every letter.
constexpr std::size_t kMaxRuleLength = 256;

/// Spaces carry no meaning, nor do the no-break spaces and minus signs of a web page.
std::string tidied(std::string_view text) {
  std::string result;
  for (Scanner scanner(text); !scanner.rest().empty();) {
    if (scanner.take("\u2212") || scanner.take("\u2013")) {
      result += '-';
    } else if (!scanner.take("\u00a0")) {
      const std::string_view next = scanner.rest().substr(0, 1);
      if (next.find_first_of(" \t\r\n") != 0) result += next;
      scanner.take(next);
    }
  }
  return result;
}

std::int64_t read_side(Scanner& scanner, std::string_view name) {
  const int side = scanner.number(name, 0, kMaxSide);
  if (side == 0) {
    throw InputError("a grid with a zero side is infinite, and that topology is not supported");
  }
  if (scanner.take("+") || scanner.take("-")) {
    throw InputError("the shifted torus is not a supported topology");
  }
  return side;
}

/// What follows the colon.
void read_suffix(std::string_view suffix, RuleSpec& spec) {
  const std::string lower = notation::lower_case(suffix);
  Scanner scanner(lower);
  const auto refuse = [](std::string_view name) {
    throw InputError(
        fmt::format("{} is not a supported topology: use :T (torus) or :P (plane)", name));
  };
  if (scanner.take("k")) refuse("the Klein bottle (:K)");
  if (scanner.take("c")) refuse("the cross-surface (:C)");
  if (scanner.take("s")) refuse("the sphere (:S)");
  const bool plane = scanner.take("p");
  if (!plane) scanner.expect("t", "a topology, T (torus) or P (plane),");
  spec.topology = plane ? Topology::Plane : Topology::Torus;
  if (scanner.rest().empty()) return;

  const std::int64_t width = read_side(scanner, "the grid's width");
  const bool has_height = scanner.take(",") && !scanner.rest().empty();
  spec.size = {width, has_height ? read_side(scanner, "the grid's height") : width};
  scanner.expect_end();
}

Rule read_name_or_notation(std::string_view text) {
  if (text.empty()) throw InputError("it is empty");
  if (const RulePreset* preset = find_preset(text)) return preset->rule;
  if (const std::optional<Rule> rule = notation::read_any(text)) return *rule;
  throw InputError(
      "unknown rule: it is neither a notation such as B3/S23 nor a preset's name, and rule tables "
      "(Golly's .rule files) are not supported");
}

RuleSpec read_spec(std::string_view text) {
  const std::size_t colon = std::min(text.find(':'), text.size());
  std::string_view name = text.substr(0, colon);

  RuleSpec spec;
  constexpr std::string_view kHistory = "history";
  spec.life_history =
      name.size() > kHistory.size() && notation::lower_case(name).ends_with(kHistory);
  if (spec.life_history) name.remove_suffix(kHistory.size());
  spec.rule = read_name_or_notation(name);
  if (spec.life_history && spec.rule.states > 2) {
    throw InputError("a History rule must be based on a rule of two states");
  }
  check_rule(spec.rule);
  if (colon + 1 < text.size()) read_suffix(text.substr(colon + 1), spec);
  return spec;
}

}  // namespace

RuleSpec parse_rule(std::string_view text) {
  if (text.size() > kMaxRuleLength) {
    throw InputError(fmt::format("rule \"{}...\": it is longer than the limit of {} characters",
                                 text.substr(0, 40), kMaxRuleLength));
  }
  try {
    return read_spec(tidied(text));
  } catch (const InputError& error) {
    throw InputError(fmt::format("rule \"{}\": {}", text, error.what()));
  }
}

void check_rule(const Rule& rule) {
  if (const auto* block = std::get_if<BlockRule>(&rule.kind)) {
    if (rule.states > 2 && block->table[0]) {
      throw InputError("B0 is not supported in Generations rules, which have more than two states");
    }
    return;
  }
  const auto& range = std::get<RangeRule>(rule.kind);
  const int most = max_count(range);
  for (const Interval interval : {range.birth, range.survival}) {
    if (interval.min > interval.max) throw InputError("an interval ends before it starts");
    if (interval.max > most) {
      throw InputError(
          fmt::format("this neighbourhood counts only {} cells, not {}", most, interval.max));
    }
  }
}

std::string rule_text(const Rule& rule) {
  const auto* block = std::get_if<BlockRule>(&rule.kind);
  if (block == nullptr) return notation::write_range(std::get<RangeRule>(rule.kind), rule.states);
  return is_totalistic(*block) || is_isotropic(*block) ? notation::write_counts(*block, rule.states)
                                                       : notation::write_map(*block, rule.states);
}

std::string rule_text(const Rule& rule, Topology topology, Size size) {
  return fmt::format("{}:{}{},{}", rule_text(rule), topology == Topology::Torus ? 'T' : 'P',
                     size.width, size.height);
}

}  // namespace toruslife
