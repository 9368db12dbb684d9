#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/engine.hpp"
#include "core/world/batch_sizer.hpp"
#include "core/world/commands.hpp"
#include "core/world/stopwatch.hpp"

namespace toruslife {

/// All that there is to a world but its cells. Cheap to copy.
struct WorldInfo {
  Rule rule;
  Topology topology = Topology::Torus;
  Size size;
  std::uint64_t generation = 0;
  std::optional<Soup> soup;  // If it started as one.
  std::shared_ptr<const Description> description = std::make_shared<Description>();  // Never null.
};

/// Gives a pattern the world's rule, grid, generation and description.
void describe(Pattern& pattern, const WorldInfo& world);

/// The world that a Restart leads to.
Start start_of(const Restart& restart, const WorldInfo& world);

/// The world that a pattern from World::to_pattern() came from.
Start start_of(std::shared_ptr<const Pattern> pattern, const WorldInfo& world);

/// Cells under a rule, in two grids on an engine, which outlives it. For one thread at a time.
class World {
 public:
  /// A batch this long keeps a window responsive.
  static constexpr Seconds kShortBatch{0.004};
  /// One this long hides the cost of starting it, and is still far from any watchdog.
  static constexpr Seconds kLongBatch{0.1};

  World(Engine& engine, const Start& start, const Progress& progress = ignore_progress);

  [[nodiscard]] Engine& engine() const { return *engine_; }
  [[nodiscard]] const Grid& grid() const { return cells_; }
  [[nodiscard]] const WorldInfo& info() const { return info_; }
  [[nodiscard]] const Rule& rule() const { return info_.rule; }
  [[nodiscard]] Topology topology() const { return info_.topology; }
  [[nodiscard]] Size size() const { return info_.size; }
  [[nodiscard]] std::uint64_t generation() const { return info_.generation; }

  /// Counted once for each state of the cells.
  [[nodiscard]] std::uint64_t population() const;

  /// A tight rectangle around the live cells, which on a torus may run on past the seam.
  [[nodiscard]] std::optional<Rect> bounds() const;

  /// For saving: the live cells with their position, rule, grid, generation and description.
  [[nodiscard]] Pattern to_pattern(const Progress& progress = ignore_progress) const;
  /// For copying: a region, clipped or wrapped, with the rule but no grid.
  [[nodiscard]] Pattern to_pattern(Rect region, const Progress& progress = ignore_progress) const;

  /// A second world, to step without disturbing this one.
  [[nodiscard]] World clone() const;

  /// Returns what the user should be told, such as that cells fell outside. If it throws anything
  /// but EngineFault, the world is as it was.
  std::vector<std::string> apply(const Command& command,
                                 const Progress& progress = ignore_progress);

  /// Becomes a copy of an earlier state on the same engine. Fails as apply() does.
  void restore(const WorldInfo& info, const Grid& cells);

  /// False while the rule's kernels compile, when advancing would wait for them.
  [[nodiscard]] bool ready() const { return stepper().ready(); }
  /// Calls `meanwhile`, which may throw Cancelled, every millisecond until then.
  void wait_until_ready(const std::function<void()>& meanwhile) const;
  /// Waits for any faster kernel that is still compiling.
  void reach_full_speed() const;

  /// Advances by `count` in a single batch, however long that takes.
  void step(std::uint64_t count);

  /// Advances by about `duration`'s worth of generations, from 1 to `most`, and says how many.
  std::uint64_t advance_batch(std::uint64_t most, Seconds duration = kShortBatch);

  /// Advances by `count`, in long batches. If cancelled, it stays at the generation reached.
  void advance(std::uint64_t count, const Progress& progress = ignore_progress);

 private:
  using Notices = std::vector<std::string>;

  explicit World(Engine& engine) : engine_(&engine) {}

  Notices start(const Start& start, const Progress& progress);
  Notices configure(const Configure& change);
  /// Takes on `info` and the cells that `write` puts in a grid of its shape, or stays as it is.
  void replace(const WorldInfo& info, const std::function<void(Grid&)>& write);
  void set_info(const WorldInfo& info);
  [[nodiscard]] Grid& spare() const;
  [[nodiscard]] Stepper& stepper() const;

  Engine* engine_;
  WorldInfo info_;
  Grid cells_;
  mutable Grid spare_;                        // Absent for a while if memory ran out.
  mutable std::unique_ptr<Stepper> stepper_;  // Made when first needed.
  BatchSizer batches_;
  mutable std::uint64_t population_ = 0;
  mutable std::uint64_t counted_revision_ = 0;
};

}  // namespace toruslife
