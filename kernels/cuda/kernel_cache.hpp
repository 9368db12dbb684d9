#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "kernels/cuda/binary_store.hpp"
#include "kernels/cuda/compiler.hpp"
#include "kernels/cuda/kernel.hpp"
#include "kernels/cuda/launch_plan.hpp"

namespace toruslife::cuda {

/// Turns source into kernels on its own threads, unless they are still loaded or are on disk.
class KernelCache {
 public:
  /// Throws EngineFault if NVRTC does not work.
  KernelCache(const Card& card, std::filesystem::path folder);

  /// Returns at once. A kernel that is dropped before its turn is never compiled.
  [[nodiscard]] std::shared_ptr<const Kernel> request(const std::string& source);

 private:
  void work(const std::stop_token& stop);
  [[nodiscard]] std::string code_for(const std::string& source) const;

  Card card_;
  Compiler compiler_;
  BinaryStore store_;

  std::mutex mutex_;
  std::condition_variable_any requested_;
  std::map<std::string, std::weak_ptr<Kernel>> by_source_;
  std::deque<std::pair<std::string, std::weak_ptr<Kernel>>> waiting_;
  std::deque<std::shared_ptr<Kernel>> recent_;  // Stay loaded though no stepper holds them.
  std::vector<std::jthread> workers_;
};

}  // namespace toruslife::cuda
