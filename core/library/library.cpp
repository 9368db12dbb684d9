#include "core/library/library.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <sstream>
#include <utility>

#include "core/assets.hpp"
#include "core/formats/read.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/presets.hpp"
#include "core/rules/rule_text.hpp"

namespace toruslife {
namespace {

constexpr std::array<std::string_view, kPatternKinds> kKindNames = {
    "spaceship", "gun", "oscillator", "puffer", "methuselah", "still life", "replicator"};

LibraryPattern read_entry(toml::node_view<const toml::node> entry) {
  const auto text = [&](const char* key) { return entry[key].value_or(std::string()); };
  const Rule rule = parse_rule(entry["rule"].value_or("B3/S23")).rule;
  const std::string rle =
      fmt::format("x = 0, y = 0, rule = {}\n{}", rule_text(rule), text("cells"));
  return {.name = text("name"),
          .short_name = text("short"),
          .other_name = text("also"),
          .kind = static_cast<PatternKind>(std::ranges::find(kKindNames, text("kind")) -
                                           kKindNames.begin()),
          .rule = rule,
          .description = text("description"),
          .discoverer = text("discoverer"),
          .cells = parse_pattern(rle).to_bitmap(),
          .period = entry["period"].value_or(0),
          .moves = {entry["moves"][0].value_or(0), entry["moves"][1].value_or(0)},
          .lifespan = entry["lifespan"].value_or(0),
          .ash = entry["ash"].value_or(0)};
}

std::vector<LibraryPattern> load_patterns() {
  const toml::table file = toml::parse(asset("patterns.toml"));
  std::vector<LibraryPattern> patterns;
  for (const toml::node& node : *file["pattern"].as_array()) {
    patterns.push_back(read_entry(toml::node_view(node)));
  }
  return patterns;
}

/// As a fraction of c, which is one cell a generation: "2c/7 orthogonal".
std::string speed_text(Point moves, int period) {
  if (moves.y != 0 && moves.y != moves.x) {
    return fmt::format("({},{})c/{} oblique", moves.x, moves.y, period);
  }
  const std::int64_t common = std::gcd(moves.x, period);
  return fmt::format("{}c{} {}", moves.x == common ? "" : std::to_string(moves.x / common),
                     period == common ? "" : fmt::format("/{}", period / common),
                     moves.y == 0 ? "orthogonal" : "diagonal");
}

/// Whether each word is part of the text. A word with a digit at its end must end a number there,
/// so that "p3" does not find "p30".
bool has_words(std::string_view text, const std::string& words) {
  const std::string lower = notation::lower_case(text) + ' ';
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    std::size_t at = lower.find(word);
    while (at != std::string::npos && notation::is_digit(word.back()) &&
           notation::is_digit(lower[at + word.size()])) {
      at = lower.find(word, at + 1);
    }
    if (at == std::string::npos) return false;
  }
  return true;
}

std::string names_of(const LibraryPattern& pattern) {
  return fmt::format("{} {} {}", pattern.name, pattern.short_name, pattern.other_name);
}

std::string searched_text(const LibraryPattern& pattern) {
  return fmt::format("{} {} {}s p{} {} {} {}", names_of(pattern), behaviour_text(pattern),
                     kind_name(pattern.kind), pattern.period, pattern.description,
                     pattern.discoverer, rule_name(pattern.rule));
}

}  // namespace

std::string_view kind_name(PatternKind kind) {
  return kKindNames.at(std::to_underlying(kind));
}

std::span<const LibraryPattern> library_patterns() {
  static const std::vector<LibraryPattern> patterns = load_patterns();
  return patterns;
}

std::string behaviour_text(const LibraryPattern& pattern) {
  switch (pattern.kind) {
    case PatternKind::StillLife:
      return "Still life";
    case PatternKind::Oscillator:
      return fmt::format("Oscillator, period {}", pattern.period);
    case PatternKind::Gun:
      return fmt::format("Gun, period {}", pattern.period);
    case PatternKind::Replicator:
      return fmt::format("Replicator, doubles in {} generations", pattern.period);
    case PatternKind::Methuselah:
      return fmt::format("Methuselah, {} after {} generations",
                         pattern.ash == 0 ? "dies" : "settles", pattern.lifespan);
    default:
      return fmt::format("{} {}, period {}", speed_text(pattern.moves, pattern.period),
                         kind_name(pattern.kind), pattern.period);
  }
}

std::vector<const LibraryPattern*> search_library(std::string_view query,
                                                  std::optional<PatternKind> kind) {
  const std::string words = notation::lower_case(query);
  std::vector<const LibraryPattern*> found;
  for (const LibraryPattern& pattern : library_patterns()) {
    if (kind.value_or(pattern.kind) == pattern.kind && has_words(searched_text(pattern), words)) {
      found.push_back(&pattern);
    }
  }
  std::ranges::stable_partition(
      found, [&](const LibraryPattern* pattern) { return has_words(names_of(*pattern), words); });
  std::ranges::stable_partition(found, [&](const LibraryPattern* pattern) {
    return notation::lower_case(pattern->name) == words;
  });
  return found;
}

}  // namespace toruslife
