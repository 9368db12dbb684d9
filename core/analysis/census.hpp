// Counts of Life's common objects.
//
// An object counts where no other live cell touches it, by side or corner. A form that comes in
// pieces, such as a pulsar, needs a gap of two, so that no two objects can claim the same piece.
#pragma once

#include <cstdint>
#include <vector>

#include "core/analysis/life_objects.hpp"
#include "core/engine.hpp"

namespace toruslife {

struct CensusEntry {
  const LifeObject* object = nullptr;
  std::uint64_t count = 0;
  std::uint64_t cells = 0;
};

struct Census {
  /// Every object that lives in the rule, the most numerous first.
  std::vector<CensusEntry> entries;
  std::uint64_t population = 0;
  std::uint64_t unaccounted = 0;  // Live cells that belong to no counted object.

  [[nodiscard]] double unaccounted_share() const {
    return population == 0 ? 0 : static_cast<double>(unaccounted) / static_cast<double>(population);
  }
};

/// The objects that a census counts under a rule. Throws InputError if there are none.
std::vector<const LifeObject*> census_objects(const Rule& rule);

/// Throws as census_objects() does.
Census take_census(Engine& engine, const Grid& grid, Topology topology, const Rule& rule,
                   const Progress& progress = ignore_progress);

/// The boxes of the first `most` copies of an object, form by form and then in reading order.
std::vector<Rect> locate_object(Engine& engine, const Grid& grid, Topology topology,
                                const LifeObject& object, std::size_t most,
                                const Progress& progress = ignore_progress);

}  // namespace toruslife
