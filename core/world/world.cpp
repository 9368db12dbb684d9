#include "core/world/world.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "core/formats/transfer.hpp"
#include "core/world/canvas.hpp"

namespace toruslife {
namespace {

bool has_shape_for(const Grid& grid, const WorldInfo& info) {
  return grid.size() == info.size && grid.planes() == planes_for(info.rule.states);
}

bool step_alike(const WorldInfo& a, const WorldInfo& b) {
  return a.size == b.size && a.topology == b.topology && a.rule == b.rule;
}

/// The cells that a resized grid keeps along one axis, and where it puts them.
struct Kept {
  std::int64_t from;
  std::int64_t to;
  std::int64_t count;
};

Kept kept_by_resizing(std::int64_t old_side, std::int64_t new_side, std::int64_t first_live,
                      std::int64_t live_extent) {
  std::int64_t shift = new_side / 2 - old_side / 2;
  if (new_side < old_side && live_extent > 0 && live_extent <= new_side) {
    const bool crosses_seam = first_live + live_extent > old_side;
    if (crosses_seam) return {first_live, (new_side - live_extent) / 2, live_extent};
    shift = std::clamp(shift, -first_live, new_side - first_live - live_extent);
  }
  return {std::max<std::int64_t>(-shift, 0), std::max<std::int64_t>(shift, 0),
          std::min(old_side, new_side)};
}

}  // namespace

Start start_of(const Restart& restart, const WorldInfo& world) {
  return {.rule = world.rule, .topology = world.topology, .size = world.size, .soup = restart.soup};
}

Start start_of(std::shared_ptr<const Pattern> pattern, const WorldInfo& world) {
  Start start = start_of(Restart{world.soup}, world);
  start.at = from_golly(pattern->position.value_or(Point{}), world.size);
  start.pattern = std::move(pattern);
  return start;
}

void describe(Pattern& pattern, const WorldInfo& world) {
  pattern.rule = RuleSpec{world.rule, world.topology, world.size};
  pattern.generation = world.generation;
  pattern.description = *world.description;
}

World::World(Engine& engine, const Start& start, const Progress& progress) : engine_(&engine) {
  this->start(start, progress);
}

std::uint64_t World::population() const {
  if (counted_revision_ != cells_.revision()) {
    population_ = engine_->population(cells_);
    counted_revision_ = cells_.revision();
  }
  return population_;
}

std::optional<Rect> World::bounds() const {
  const std::optional<Rect> plain = engine_->bounds(cells_);
  const Point half{size().width / 2, size().height / 2};
  if (!plain || topology() == Topology::Plane) return plain;
  if (plain->width <= half.x && plain->height <= half.y) return plain;

  // Half a turn of the torus brings whatever straddles the seam to the middle.
  engine_->paste(spare(), half, cells_, whole(size()), Blend::Copy, rule().states);
  const Rect turned = engine_->bounds(spare()).value_or(*plain);
  Rect tight = *plain;
  if (turned.width < tight.width) {
    tight.x = wrap(turned.x - half.x, size().width);
    tight.width = turned.width;
  }
  if (turned.height < tight.height) {
    tight.y = wrap(turned.y - half.y, size().height);
    tight.height = turned.height;
  }
  return tight;
}

Pattern World::to_pattern(const Progress& progress) const {
  Pattern pattern = capture_grid(*engine_, cells_, progress);
  describe(pattern, info_);
  return pattern;
}

Pattern World::to_pattern(Rect region, const Progress& progress) const {
  Pattern pattern =
      capture_region(*engine_, cells_, region_on(region, size(), topology()), progress);
  pattern.rule = RuleSpec{rule()};
  return pattern;
}

World World::clone() const {
  World copy(*engine_);
  copy.restore(info_, cells_);
  return copy;
}

void World::restore(const WorldInfo& info, const Grid& cells) {
  replace(info, [&](Grid& fresh) { engine_->copy(fresh, cells); });
}

std::vector<std::string> World::apply(const Command& command, const Progress& progress) {
  const Canvas canvas{*engine_, cells_, topology(), rule().states};
  Notices notices;
  const auto transform = [&](const Transform& turn) {
    if (turn.region) return canvas.transform(*turn.region, turn.orientation);
    WorldInfo info = info_;
    info.size = oriented(info.size, turn.orientation);
    replace(info, [&](Grid& fresh) { engine_->orient(fresh, cells_, turn.orientation); });
  };
  const auto paste = [&](const Paste& pasted) {
    canvas.edit(pasted, progress);
    const TileSet& cells = pasted.pattern->cells;
    if ((1 << cells.planes()) > rule().states && cells.highest_state() >= rule().states) {
      notices.emplace_back("cells in states that this rule lacks were pasted as dead");
    }
  };
  std::visit(
      Overloaded{[&](const Start& next) { notices = start(next, progress); },
                 [&](const Restart& next) { notices = start(start_of(next, info_), progress); },
                 [&](const Configure& change) { notices = configure(change); }, transform, paste,
                 [&](const auto& edit) { canvas.edit(edit); }},
      command);
  // Empty space steps far faster than soup, so the last batch's time may no longer hold.
  batches_ = {};
  return notices;
}

World::Notices World::start(const Start& start, const Progress& progress) {
  WorldInfo info{start.rule, start.topology, start.size, 0, start.soup};
  if (start.pattern) {
    info.generation = start.pattern->generation;
    info.description = std::make_shared<Description>(start.pattern->description);
  }
  replace(info, [&](Grid& fresh) {
    if (start.pattern) {
      engine_->fill(fresh, whole(info.size), {});
      place_pattern(*engine_, fresh, start.at, *start.pattern, info.rule.states, progress);
    } else {
      const Soup soup = start.soup.value_or(Soup{.density = 0});
      engine_->fill(fresh, whole(info.size), {Fill::Kind::Soup, soup.seed, soup.density});
    }
  });
  return start.notices;
}

World::Notices World::configure(const Configure& change) {
  WorldInfo info = info_;
  info.rule = change.rule.value_or(info.rule);
  info.topology = change.topology.value_or(info.topology);
  info.size = change.size.value_or(info.size);
  const Size old = size();
  const bool shrinks = info.size.width < old.width || info.size.height < old.height;
  const bool may_lose = shrinks || info.rule.states < rule().states;
  if (!may_lose && has_shape_for(cells_, info)) {
    set_info(info);
    return {};
  }

  const Rect live = shrinks ? bounds().value_or(Rect{}) : Rect{};
  const Kept x = kept_by_resizing(old.width, info.size.width, live.x, live.width);
  const Kept y = kept_by_resizing(old.height, info.size.height, live.y, live.height);
  std::uint64_t lost = 0;
  replace(info, [&](Grid& fresh) {
    engine_->fill(fresh, whole(info.size), {});
    engine_->paste(fresh, {x.to, y.to}, cells_, {x.from, y.from, x.count, y.count}, Blend::Copy,
                   info.rule.states);
    if (may_lose) lost = population() - engine_->population(fresh);
  });
  if (lost == 0) return {};
  return {fmt::format("dropped {} {} {}; Undo restores the grid", fmt::group_digits(lost),
                      lost == 1 ? "cell" : "cells",
                      shrinks ? "outside the new size" : "in states that this rule lacks")};
}

void World::replace(const WorldInfo& info, const std::function<void(Grid&)>& write) {
  if (cells_.data() != nullptr && has_shape_for(cells_, info)) {
    write(spare());
    std::swap(cells_, spare_);
  } else {
    spare_ = {};  // Makes room.
    const int planes = planes_for(info.rule.states);
    Grid fresh = engine_->make_grid(info.size, planes);
    Grid fresh_spare = engine_->make_grid(info.size, planes);
    write(fresh);
    cells_ = std::move(fresh);
    spare_ = std::move(fresh_spare);
  }
  set_info(info);
  batches_ = {};
}

void World::set_info(const WorldInfo& info) {
  if (!step_alike(info, info_)) stepper_.reset();
  info_ = info;
}

Grid& World::spare() const {
  if (spare_.data() == nullptr) spare_ = engine_->make_grid(size(), cells_.planes());
  return spare_;
}

Stepper& World::stepper() const {
  if (!stepper_) stepper_ = engine_->make_stepper(rule(), size(), topology());
  return *stepper_;
}

void World::wait_until_ready(const std::function<void()>& meanwhile) const {
  while (!ready()) {
    meanwhile();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

void World::reach_full_speed() const {
  stepper().reach_full_speed();
}

void World::step(std::uint64_t count) {
  stepper().step(cells_, spare(), info_.generation, count);
  info_.generation += count;
}

std::uint64_t World::advance_batch(std::uint64_t most, Seconds duration) {
  const std::uint64_t count = std::min(most, batches_.next(duration, stepper().stride(), size()));
  const Stopwatch stopwatch;
  step(count);
  batches_.record(count, stopwatch.elapsed());
  return count;
}

void World::advance(std::uint64_t count, const Progress& progress) {
  if (count > 0) wait_until_ready([&progress] { progress(0); });
  for (std::uint64_t done = 0; done < count;) {
    if (done > 0) progress(static_cast<double>(done) / count);
    done += advance_batch(count - done, kLongBatch);
  }
}

}  // namespace toruslife
