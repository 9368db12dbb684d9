#include "core/world/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace toruslife {
namespace {

constexpr std::int64_t kLeastMargin = 256;
constexpr std::int64_t kMostMargin = 4096;
// Nothing wraps around for at least this many generations, up to kMostMargin.
constexpr std::int64_t kFreeGenerations = 64;
constexpr std::int64_t kSideStep = 128;  // The engines' fastest widths are multiples of this.

std::int64_t side_around(std::int64_t extent, int range = 1) {
  const std::int64_t margin =
      std::clamp(std::max(extent / 4, kFreeGenerations * range), kLeastMargin, kMostMargin);
  return std::min(ceil_div(extent + 2 * margin, kSideStep) * kSideStep, kMaxSide);
}

/// A side that holds the cells where the file puts them, unless that is far from the middle.
std::int64_t fitted_side(std::int64_t extent, std::optional<std::int64_t> first, int range) {
  if (first) {
    const std::int64_t reach = std::max(-*first, *first + extent);
    if (reach <= extent + kMostMargin) return side_around(2 * reach, range);
  }
  return side_around(extent, range);
}

/// The live cells' rectangle in Golly's coordinates, if the file gives a position within reach.
std::optional<Rect> stated_place(const Pattern& pattern, Rect live) {
  const auto near = [](std::int64_t value) { return value >= -kMaxSide && value <= kMaxSide; };
  if (!pattern.position || !near(pattern.position->x) || !near(pattern.position->y)) return {};
  return rect_at({pattern.position->x + live.x, pattern.position->y + live.y}, live.size());
}

Size fitted_size(const Pattern& pattern, Rect live, const Rule& rule, Size least) {
  const auto* wide = std::get_if<RangeRule>(&rule.kind);
  const int range = wide != nullptr ? wide->range : 1;
  const std::optional<Rect> place = stated_place(pattern, live);
  const auto width = fitted_side(live.width, place ? std::optional(place->x) : std::nullopt, range);
  const auto height =
      fitted_side(live.height, place ? std::optional(place->y) : std::nullopt, range);
  return {std::max(width, least.width), std::max(height, least.height)};
}

/// Where the file says; else with its box in the middle; else with its live cells there.
void place(Start& start, Rect live) {
  const Pattern& pattern = *start.pattern;
  if (live.width > start.size.width || live.height > start.size.height) {
    throw PatternTooLarge(live.size(), start.size);
  }
  const auto holds = [&start](Rect cells) {
    return region_on(cells, start.size, Topology::Plane) == cells;
  };
  const auto centred = [&start](Size size) {
    return from_golly({-(size.width / 2), -(size.height / 2)}, start.size);
  };
  const Point box = centred(pattern.size());
  Point corner{box.x + live.x, box.y + live.y};
  const std::optional<Rect> stated = stated_place(pattern, live);
  if (stated && holds(rect_at(from_golly(stated->origin(), start.size), live.size()))) {
    corner = from_golly(stated->origin(), start.size);
  } else if (pattern.position) {
    start.notices.push_back(
        fmt::format("the file's position lies outside the {}x{} grid, so the pattern was centred",
                    start.size.width, start.size.height));
    corner = centred(live.size());
  } else if (!holds(rect_at(corner, live.size()))) {
    corner = centred(live.size());
  }
  start.at = {corner.x - live.x, corner.y - live.y};
}

void require_states(const Pattern& pattern, const Rule& rule) {
  if ((1 << pattern.cells.planes()) <= rule.states) return;
  const int highest = pattern.cells.highest_state();
  if (highest < rule.states) return;
  throw InputError(fmt::format("the pattern has cells in state {}, but {} has only {} states",
                               highest, rule_text(rule), rule.states));
}

}  // namespace

PatternTooLarge::PatternTooLarge(Size pattern, Size grid)
    : InputError(fmt::format("the {}x{} pattern is too large to fit the {}x{} grid", pattern.width,
                             pattern.height, grid.width, grid.height)),
      enough_{std::max(grid.width, side_around(pattern.width)),
              std::max(grid.height, side_around(pattern.height))} {}

Start plan_world(const WorldOptions& options, std::shared_ptr<const Pattern> pattern) {
  Start start;
  std::optional<Size> size;
  for (const auto& spec : {pattern ? pattern->rule : std::nullopt, options.rule}) {
    if (!spec) continue;
    start.rule = spec->rule;
    start.topology = spec->topology.value_or(start.topology);
    if (spec->size) size = spec->size;
  }
  if (options.size) size = options.size;
  start.size = size.value_or(options.usual_size);
  if (!pattern) {
    start.soup = Soup{options.seed ? *options.seed : fresh_seed(), options.density};
    return start;
  }

  require_states(*pattern, start.rule);
  start.notices = pattern->notices;
  start.pattern = std::move(pattern);
  if (const std::optional<Rect> live = start.pattern->occupied()) {
    if (!size) start.size = fitted_size(*start.pattern, *live, start.rule, options.usual_size);
    place(start, *live);
  }
  return start;
}

std::uint64_t fresh_seed() {
  std::random_device random;
  return std::uniform_int_distribution<std::uint64_t>(1, 999'999'999)(random);
}

}  // namespace toruslife
