#include "core/world/checkpoints.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/error.hpp"

namespace toruslife {
namespace {

// Copying takes at most one part in this many of the time.
constexpr double kWorkPerCopy = 15;

}  // namespace

void Checkpoints::budget_for(const World& world) {
  const double memory = world.engine().free_memory() + 2.0 * world.grid().bytes();
  budget_ = static_cast<std::uint64_t>(memory * limits_.checkpoint_share);
}

double Checkpoints::spacing() const {
  return std::max(limits_.checkpoint_spacing, kWorkPerCopy * copy_seconds_);
}

const Checkpoint* Checkpoints::at_or_before(Moment moment) const {
  const auto after = kept_.upper_bound(moment);
  return after == kept_.begin() ? nullptr : &std::prev(after)->second;
}

const Checkpoint* Checkpoints::at_or_after(Moment moment) const {
  const auto found = kept_.lower_bound(moment);
  return found == kept_.end() ? nullptr : &found->second;
}

void Checkpoints::take(const World& world, Moment present) {
  if (limits_.checkpoints == 0 || kept_.contains(present)) return;
  const Grid& source = world.grid();
  const auto fits = [&source](const Grid& grid) {
    return grid.size() == source.size() && grid.planes() == source.planes();
  };
  const auto full = [&] {
    return count() >= limits_.checkpoints || bytes_ + source.bytes() > budget_;
  };
  Grid grid;
  while (!fits(grid)) {
    grid = {};
    // A single checkpoint may exceed the budget: without it, each undo would replay everything.
    if (!unused_.empty() || (count() > 0 && full())) {
      grid = give_up_one(present);
      continue;
    }
    try {
      grid = world.engine().make_grid(source.size(), source.planes());
    } catch (const OutOfMemory&) {
      if (count() == 0) return;
      grid = give_up_one(present);
    }
  }
  const Stopwatch stopwatch;
  world.engine().copy(grid, source);
  copy_seconds_ = stopwatch.elapsed().count();
  bytes_ += grid.bytes();
  kept_.emplace(present, Checkpoint{present, world.info(), std::move(grid)});
}

bool Checkpoints::make_room(Moment present) {
  const std::size_t before = count();
  while (count() > before / 2) give_up_one(present);
  return before > 0;
}

void Checkpoints::drop_forgotten() {
  for (auto at = kept_.begin(); at != kept_.end();) {
    if (log_.contains(at->first)) {
      ++at;
    } else {
      unused_.push_back(std::move(at->second.cells));
      at = kept_.erase(at);
    }
  }
}

void Checkpoints::clear() {
  kept_.clear();
  unused_.clear();
  bytes_ = 0;
}

Grid Checkpoints::give_up_one(Moment present) {
  Grid grid;
  if (unused_.empty()) {
    grid = std::move(kept_.extract(least_useful(present)).mapped().cells);
  } else {
    grid = std::move(unused_.back());
    unused_.pop_back();
  }
  bytes_ -= grid.bytes();
  return grid;
}

Checkpoints::Map::iterator Checkpoints::least_useful(Moment present) {
  const double now = log_.clock_at(present);
  auto least = kept_.begin();
  double least_use = std::numeric_limits<double>::infinity();
  Moment before = log_.begin();
  for (auto at = kept_.begin(); at != kept_.end(); before = at++->first) {
    const Moment after = std::next(at) == kept_.end() ? log_.end() : std::next(at)->first;
    const double gap_left = log_.clock_at(after) - log_.clock_at(before);
    const double use = gap_left / (std::abs(log_.clock_at(at->first) - now) + spacing());
    if (use < least_use) {
      least_use = use;
      least = at;
    }
  }
  return least;
}

}  // namespace toruslife
