#include "core/simulation/observers.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace toruslife {

void Observers::add(std::shared_ptr<Observer> observer) {
  all_.push_back(std::move(observer));
  all_.back()->jumped(recorder_.world());
}

void Observers::remove(const std::shared_ptr<Observer>& observer) {
  if (std::erase(all_, observer) > 0) observer->release();
}

void Observers::catch_up(void (Observer::*news)(const World&)) {
  if (seen_ == recorder_.present() && seen_jumps_ == recorder_.jumps()) return;
  seen_ = recorder_.present();
  seen_jumps_ = recorder_.jumps();
  for (const auto& observer : all_) (*observer.*news)(recorder_.world());
}

std::uint64_t Observers::longest_batch() const {
  std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
  for (const auto& observer : all_) {
    most = std::clamp<std::uint64_t>(observer->longest_batch(recorder_.world()), 1, most);
  }
  return most;
}

Observer::Verdict Observers::advanced(const Progress& progress) {
  auto verdict = Observer::Verdict::CarryOn;
  if (seen_jumps_ != recorder_.jumps()) {  // The batch met an edit on the timeline.
    catch_up();
    return verdict;
  }
  seen_ = recorder_.present();
  for (const auto& observer : all_) {
    verdict = std::max(verdict, observer->advanced(recorder_.world(), progress));
  }
  return verdict;
}

void Observers::release() const {
  for (const auto& observer : all_) observer->release();
}

}  // namespace toruslife
