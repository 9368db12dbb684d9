#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "core/analysis/ration.hpp"
#include "core/analysis/settling.hpp"
#include "core/simulation/observer.hpp"

namespace toruslife {

/// Watches a simulation for settling, afresh after each change. Any thread may ask for the result.
class SettlingObserver final : public Observer {
 public:
  void set_pauses(bool pauses) { pauses_ = pauses; }
  [[nodiscard]] std::optional<Settling> result() const;

  void jumped(const World& world) override;
  [[nodiscard]] std::uint64_t longest_batch(const World& world) override;
  Verdict advanced(const World& world, const Progress& progress) override;

 private:
  void publish(std::optional<Settling> result);

  std::optional<SettlingWatch> watch_;  // Made when stepping starts, so that edits cost nothing.
  Ration extra_looks_;                  // A slow run has time to look at every generation.
  std::atomic<bool> pauses_ = false;
  mutable std::mutex mutex_;
  std::optional<Settling> result_;
};

}  // namespace toruslife
