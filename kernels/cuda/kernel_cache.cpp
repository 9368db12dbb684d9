#include "kernels/cuda/kernel_cache.hpp"

#include <fmt/core.h>

namespace toruslife::cuda {
namespace {

constexpr int kWorkers = 2;  // The most kernels that one stepper needs.
constexpr std::size_t kMostRecent = 128;

}  // namespace

KernelCache::KernelCache(const Card& card, std::filesystem::path folder)
    : card_(card), store_(std::move(folder)) {
  // A broken NVRTC shows now, while `auto` can still take the CPU.
  static_cast<void>(compiler_.compile("", card.architecture));
  for (int index = 0; index < kWorkers; ++index) {
    workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

std::shared_ptr<const Kernel> KernelCache::request(const std::string& source) {
  const std::scoped_lock lock(mutex_);
  if (std::shared_ptr<Kernel> known = by_source_[source].lock()) return known;
  auto kernel = std::make_shared<Kernel>();
  by_source_[source] = kernel;
  std::erase_if(by_source_, [](const auto& entry) { return entry.second.expired(); });
  waiting_.emplace_back(source, kernel);
  requested_.notify_one();
  return kernel;
}

void KernelCache::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (requested_.wait(lock, stop, [this] { return !waiting_.empty(); })) {
    const std::string source = std::move(waiting_.front().first);
    const std::shared_ptr<Kernel> kernel = waiting_.front().second.lock();
    waiting_.pop_front();
    if (!kernel) continue;
    recent_.push_back(kernel);
    if (recent_.size() > kMostRecent) recent_.pop_front();

    lock.unlock();
    try {
      kernel->load(code_for(source), card_.shared_bytes);
    } catch (const std::exception&) {
      kernel->fail(std::current_exception());
    }
    lock.lock();
  }
}

std::string KernelCache::code_for(const std::string& source) const {
  const std::string key =
      fmt::format("{} {} {}", compiler_.fingerprint(), card_.architecture, source);
  if (std::optional<std::string> stored = store_.find(key)) return *stored;
  std::string code = compiler_.compile(source, card_.architecture);
  store_.keep(key, code);
  return code;
}

}  // namespace toruslife::cuda
