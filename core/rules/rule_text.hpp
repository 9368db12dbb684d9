// Rules as people and files spell them. docs/rules.md lists the spellings.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.hpp"
#include "core/rules/rule.hpp"

namespace toruslife {

/// All that a text such as "B3/S23:T64,48" says.
struct RuleSpec {
  Rule rule;
  /// Set by a suffix, :T or :P.
  std::optional<Topology> topology;
  /// Set by a suffix with numbers. Each side is from 1 to kMaxSide.
  std::optional<Size> size;
  /// The text named LifeHistory. `rule` has two states, and a file's odd states are its live cells.
  bool life_history = false;
  bool operator==(const RuleSpec&) const = default;
};

/// Reads any usual spelling, or a preset's name. Throws InputError, quoting the text and naming the
/// cause, if it is no rule or one that cannot be run as Golly would.
RuleSpec parse_rule(std::string_view text);

/// Throws InputError with the cause if the rule cannot be run. Parsed rules have passed this.
void check_rule(const Rule& rule);

/// The canonical spelling, which Golly reads too: "B3/S23", "345/2/4",
/// "R5,C0,M1,S34..58,B34..45,NM".
std::string rule_text(const Rule& rule);

/// The same with its grid: "B3/S23:T64,48".
std::string rule_text(const Rule& rule, Topology topology, Size size);

}  // namespace toruslife
