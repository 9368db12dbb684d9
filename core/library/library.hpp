// The classic patterns of assets/patterns.toml.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/bitmap.hpp"
#include "core/rules/rule.hpp"

namespace toruslife {

enum class PatternKind { Spaceship, Gun, Oscillator, Puffer, Methuselah, StillLife, Replicator };
inline constexpr int kPatternKinds = 7;

/// "spaceship", "still life" and so on.
std::string_view kind_name(PatternKind kind);

struct LibraryPattern {
  std::string name;
  std::string short_name;  // For a narrow label, if the name is long.
  std::string other_name;  // May be empty.
  PatternKind kind = PatternKind::StillLife;
  Rule rule;
  std::string description;
  std::string discoverer;  // With the year. Empty if unknown.
  Bitmap cells;

  /// Generations until it repeats, or until a replicator has doubled. 0 for a methuselah.
  int period = 0;
  /// Cells travelled in one period, whichever way it faces: x is at least y, and y at least 0.
  Point moves;
  /// The generation at which a methuselah settles, and its population then.
  int lifespan = 0;
  int ash = 0;
};

std::span<const LibraryPattern> library_patterns();

/// Such as "c/4 diagonal spaceship, period 4".
std::string behaviour_text(const LibraryPattern& pattern);

/// The patterns that have every word of `query`, whatever its case, in their names, behaviour,
/// description, discoverer or rule. "p30" finds a period. Matches by name come first.
std::vector<const LibraryPattern*> search_library(std::string_view query,
                                                  std::optional<PatternKind> kind = {});

}  // namespace toruslife
