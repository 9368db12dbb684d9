#include "core/rules/presets.hpp"

#include <toml++/toml.h>

#include <algorithm>

#include "core/assets.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/rule_text.hpp"

namespace toruslife {
namespace {

std::vector<RulePreset> load_presets() {
  const toml::table file = toml::parse(asset("rules.toml"));
  std::vector<RulePreset> presets;
  for (const toml::node& node : *file["preset"].as_array()) {
    const toml::node_view entry(node);
    const auto text = [&](const char* key) { return entry[key].value<std::string>().value(); };
    RulePreset preset{.name = text("name"),
                      .rule = notation::read_any(text("rule")).value(),
                      .description = text("description"),
                      .density = entry["density"].value<double>().value()};
    if (const toml::array* names = entry["also"].as_array()) {
      for (const toml::node& name : *names) preset.other_names.push_back(name.ref<std::string>());
    }
    presets.push_back(std::move(preset));
  }
  return presets;
}

/// "Brian's Brain" and "BriansBrain" both become "briansbrain".
std::string name_key(std::string_view name) {
  std::string key = notation::lower_case(name);
  std::erase_if(key, [](char c) { return !notation::is_digit(c) && (c < 'a' || c > 'z'); });
  return key;
}

}  // namespace

std::span<const RulePreset> rule_presets() {
  static const std::vector<RulePreset> presets = load_presets();
  return presets;
}

const RulePreset* find_preset(std::string_view name) {
  const auto matches = [key = name_key(name)](const std::string& other) {
    return name_key(other) == key;
  };
  for (const RulePreset& preset : rule_presets()) {
    const auto& others = preset.other_names;
    if (matches(preset.name) || std::ranges::any_of(others, matches)) return &preset;
  }
  return nullptr;
}

const RulePreset* find_preset(const Rule& rule) {
  for (const RulePreset& preset : rule_presets()) {
    if (preset.rule == rule) return &preset;
  }
  return nullptr;
}

std::string rule_name(const Rule& rule) {
  const RulePreset* preset = find_preset(rule);
  return preset != nullptr ? preset->name : rule_text(rule);
}

}  // namespace toruslife
