#pragma once

#include <cstdint>
#include <limits>

#include "core/world/world.hpp"

namespace toruslife {

/// Watches a run: a plot, say. It is called on the simulation's thread, between batches, and may
/// use the world's engine. What it throws reaches the user as an error, and pauses the run.
class Observer {
 public:
  /// Pause ends a run. A step or a move to a generation still goes as far as the user asked.
  enum class Verdict { CarryOn, Pause };

  virtual ~Observer() = default;

  /// Called at first, and whenever the world has changed other than by stepping forward: by an
  /// edit, a new rule or undo.
  virtual void jumped(const World& world) = 0;

  /// Called in its place after a step back or another move along the timeline.
  virtual void travelled(const World& world) { jumped(world); }

  /// The most generations, at least 1, that the next batch may take.
  [[nodiscard]] virtual std::uint64_t longest_batch(const World& /*world*/) {
    return std::numeric_limits<std::uint64_t>::max();
  }

  /// Called after each batch: hundreds of times a second, so ration any costly measure. If it
  /// takes long, `progress` keeps the frames coming and lets the user cancel, which pauses.
  virtual Verdict advanced(const World& world, const Progress& progress) = 0;

  /// Free every grid and stepper now: memory has run out, or the engine is about to go.
  virtual void release() {}
};

}  // namespace toruslife
