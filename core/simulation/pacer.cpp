#include "core/simulation/pacer.hpp"

#include <algorithm>

namespace toruslife {
namespace {

constexpr double kTopSpeed = 1e15;  // Stands for unlimited, and keeps the arithmetic finite.
// A run that has fallen further behind than this, in seconds, does not race to catch up.
constexpr double kLongestDebt = 0.1;
// High speeds take few large batches rather than many single generations.
constexpr double kBatchesPerSecond = 250;
constexpr Seconds kMeasuringWindow{0.4};

}  // namespace

void Pacer::set_speed(double generations_per_second) {
  owed_ = std::min(owed_now(), 1.0);
  since_batch_.restart();
  speed_ = generations_per_second >= 1 ? std::min(generations_per_second, kTopSpeed) : 1;
  measuring_ = false;
}

void Pacer::start() {
  owed_ = 1;
  since_batch_.restart();
  measuring_ = false;
  measured_ = 0;
}

double Pacer::owed_now() const {
  return std::min(owed_ + speed_ * since_batch_.elapsed().count(), 1 + speed_ * kLongestDebt);
}

std::uint64_t Pacer::due() const {
  return static_cast<std::uint64_t>(owed_now());
}

Seconds Pacer::rest() const {
  return Seconds(std::max(std::max(1.0, speed_ / kBatchesPerSecond) - owed_now(), 0.0) / speed_);
}

void Pacer::record(std::uint64_t generations) {
  owed_ = std::max(owed_now() - generations, 0.0);
  since_batch_.restart();

  // Windows run from the end of one batch to the end of another, so slow speeds come out exact.
  window_generations_ += generations;
  if (measuring_ && window_.elapsed() < kMeasuringWindow) return;
  if (measuring_) measured_ = window_generations_ / window_.elapsed().count();
  measuring_ = true;
  window_.restart();
  window_generations_ = 0;
}

}  // namespace toruslife
