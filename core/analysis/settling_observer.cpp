#include "core/analysis/settling_observer.hpp"

namespace toruslife {

std::optional<Settling> SettlingObserver::result() const {
  const std::lock_guard lock(mutex_);
  return result_;
}

void SettlingObserver::publish(std::optional<Settling> result) {
  watch_.reset();
  const std::lock_guard lock(mutex_);
  result_ = result;
}

void SettlingObserver::jumped(const World& /*world*/) {
  publish(std::nullopt);
}

std::uint64_t SettlingObserver::longest_batch(const World& world) {
  if (result()) return kNever;
  if (!watch_) watch_.emplace(world);
  return watch_->next_stop() - world.generation();
}

Observer::Verdict SettlingObserver::advanced(const World& world, const Progress& progress) {
  if (!watch_) return Verdict::CarryOn;
  std::optional<Settling> settling;
  const auto look = [&] { settling = watch_->look(world, progress); };
  if (world.generation() >= watch_->next_stop()) {
    look();
  } else {
    extra_looks_.spend(look);
  }
  if (!settling) return Verdict::CarryOn;
  publish(settling);
  return pauses_ ? Verdict::Pause : Verdict::CarryOn;
}

}  // namespace toruslife
