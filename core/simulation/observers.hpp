#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/simulation/observer.hpp"
#include "core/world/recorder.hpp"

namespace toruslife {

/// Tells each observer what has become of a recorder's world since it last looked.
class Observers {
 public:
  explicit Observers(const Recorder& recorder) : recorder_(recorder) { catch_up(); }

  void add(std::shared_ptr<Observer> observer);
  void remove(const std::shared_ptr<Observer>& observer);

  /// Calls `news` on each, if the world has changed.
  void catch_up(void (Observer::*news)(const World&) = &Observer::jumped);
  [[nodiscard]] std::uint64_t longest_batch() const;
  Observer::Verdict advanced(const Progress& progress);
  void release() const;

 private:
  const Recorder& recorder_;
  std::vector<std::shared_ptr<Observer>> all_;
  Moment seen_;
  std::uint64_t seen_jumps_ = 0;
};

}  // namespace toruslife
