// The named rules of assets/rules.toml.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/rule.hpp"

namespace toruslife {

struct RulePreset {
  std::string name;
  std::vector<std::string> other_names;
  Rule rule;
  /// One line on what it does.
  std::string description;
  /// A density of soup, from 0 to 1, at which it comes alive.
  double density = 0.5;
};

/// Family by family, Life first.
std::span<const RulePreset> rule_presets();

/// The preset of that name, whatever its case, spaces and apostrophes; null if there is none.
const RulePreset* find_preset(std::string_view name);

/// The preset that is this very rule; null if there is none.
const RulePreset* find_preset(const Rule& rule);

/// The name of the rule's preset, or else its spelling.
std::string rule_name(const Rule& rule);

}  // namespace toruslife
