#include "core/analysis/census.hpp"

#include <algorithm>
#include <ranges>

#include "core/error.hpp"

namespace toruslife {
namespace {

constexpr int kWideGap = 2;

/// One form of one object, and how often it occurs.
struct Tally {
  std::size_t entry = 0;
  const Shape* form = nullptr;
  std::vector<Shape> pieces;
  std::uint64_t count = 0;
};

SearchResult search_isolated(Engine& engine, const Grid& grid, Topology topology, const Shape& form,
                             std::size_t top, const Progress& progress) {
  if (!fits_in(form.size, grid.size())) return {};
  const int gap = pieces_of(form).size() == 1 ? 1 : kWideGap;
  return engine.search(grid, topology, form.size, outline_probes(form, gap), top, progress);
}

/// A piece of a larger object may look like a smaller one: a pulsar holds eight "blinkers".
void discount_pieces(std::vector<Tally>& tallies) {
  for (const Tally& outer : tallies) {
    if (outer.pieces.size() == 1) continue;
    for (Tally& inner : tallies) {
      inner.count -= outer.count * std::ranges::count(outer.pieces, *inner.form);
    }
  }
}

/// A copy of the box round the live cells, if that saves the many passes most of their work, and
/// the cells are too far apart across the seam to belong together.
std::optional<Grid> small_occupied_part(Engine& engine, const Grid& grid) {
  const Rect box = engine.bounds(grid).value_or(Rect{0, 0, 1, 1});
  const std::uint64_t bytes = Grid::bytes_for(box.size(), grid.planes());
  if (4 * bytes > std::min(grid.bytes(), engine.free_memory()) ||
      !fits_in({box.width + kWideGap, box.height + kWideGap}, grid.size())) {
    return std::nullopt;
  }
  Grid part = engine.make_grid(box.size(), grid.planes());
  engine.paste(part, {}, grid, box, Blend::Copy, kMaxStates);
  return part;
}

}  // namespace

std::vector<const LifeObject*> census_objects(const Rule& rule) {
  std::vector<const LifeObject*> objects;
  for (const LifeObject& object : life_objects()) {
    if (lives_in(object, rule)) objects.push_back(&object);
  }
  if (objects.empty()) {
    throw InputError(
        "the census counts the objects of Life (B3/S23), and this rule has none of them");
  }
  return objects;
}

Census take_census(Engine& engine, const Grid& grid, Topology topology, const Rule& rule,
                   const Progress& progress) {
  if (const std::optional<Grid> part = small_occupied_part(engine, grid)) {
    return take_census(engine, *part, Topology::Plane, rule, progress);
  }
  Census census;
  std::vector<Tally> tallies;
  for (const LifeObject* object : census_objects(rule)) {
    for (const Shape& form : object->forms) {
      tallies.push_back({census.entries.size(), &form, pieces_of(form)});
    }
    census.entries.push_back({object});
  }

  for (const auto [index, tally] : std::views::enumerate(tallies)) {
    const Progress part = part_of(progress, index, tallies.size());
    tally.count = search_isolated(engine, grid, topology, *tally.form, 0, part).exact;
  }
  discount_pieces(tallies);

  census.unaccounted = census.population = engine.population(grid);
  for (const Tally& tally : tallies) {
    const std::uint64_t cells = tally.count * tally.form->cells.size();
    census.entries[tally.entry].count += tally.count;
    census.entries[tally.entry].cells += cells;
    census.unaccounted -= cells;
  }
  std::ranges::stable_sort(census.entries, std::greater{}, &CensusEntry::count);
  return census;
}

std::vector<Rect> locate_object(Engine& engine, const Grid& grid, Topology topology,
                                const LifeObject& object, std::size_t most,
                                const Progress& progress) {
  std::vector<Rect> boxes;
  for (std::size_t index = 0; index < object.forms.size() && boxes.size() < most; ++index) {
    const Shape& form = object.forms[index];
    const SearchResult found = search_isolated(engine, grid, topology, form, most - boxes.size(),
                                               part_of(progress, index, object.forms.size()));
    for (const Match& match : found.nearest) {
      if (match.squared_distance == 0) boxes.push_back(rect_at(match.corner, form.size));
    }
  }
  return boxes;
}

}  // namespace toruslife
