#pragma once

#include <memory>
#include <mutex>

#include "core/analysis/population_series.hpp"
#include "core/analysis/ration.hpp"
#include "core/simulation/observer.hpp"

namespace toruslife {

/// Records a simulation's population as often as is nearly free. Any thread may ask for the series.
class PopulationRecorder final : public Observer {
 public:
  [[nodiscard]] PopulationSeries series() const;
  void clear();

  void jumped(const World& world) override;
  /// Keeps the later points, until the world is stepped or edited.
  void travelled(const World& world) override;
  Verdict advanced(const World& world, const Progress& progress) override;

 private:
  void record(const World& world);

  std::shared_ptr<const Description> description_;  // Another one means another world.
  Ration counts_;
  mutable std::mutex mutex_;
  PopulationSeries series_;
};

}  // namespace toruslife
