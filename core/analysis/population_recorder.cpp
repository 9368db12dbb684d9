#include "core/analysis/population_recorder.hpp"

namespace toruslife {

PopulationSeries PopulationRecorder::series() const {
  const std::lock_guard lock(mutex_);
  return series_;
}

void PopulationRecorder::clear() {
  const std::lock_guard lock(mutex_);
  series_.clear();
}

void PopulationRecorder::jumped(const World& world) {
  record(world);
}

void PopulationRecorder::travelled(const World& world) {
  description_ = world.info().description;  // Replaying may have made it anew.
}

Observer::Verdict PopulationRecorder::advanced(const World& world, const Progress& /*progress*/) {
  counts_.spend([&] { record(world); });
  return Verdict::CarryOn;
}

void PopulationRecorder::record(const World& world) {
  const PopulationPoint point{world.generation(), world.population()};
  const std::lock_guard lock(mutex_);
  if (description_ != world.info().description) series_.clear();
  description_ = world.info().description;
  series_.record(point);
}

}  // namespace toruslife
