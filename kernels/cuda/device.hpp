// The GPU, its memory and its errors.
#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>
#include <memory>
#include <string>

#include "core/grid.hpp"
#include "kernels/cuda/card.hpp"

namespace toruslife::cuda {

/// Throws EngineFault unless `status` is success.
void check(cudaError_t status);

/// Why no GPU can be used and what to do, given the status of one of the first CUDA calls.
std::string explain_missing_gpu(cudaError_t status, int driver_version);

/// Any thread may use it: each has a stream of its own, and every call but launches waits for it.
class Device {
 public:
  /// Takes the first GPU. Throws EngineFault, with the cause and its remedy, if it is not usable.
  explicit Device(const Card& at_most);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Card& card() const { return card_; }
  /// Not the default stream, which would wait for other threads' work.
  [[nodiscard]] static cudaStream_t stream() { return cudaStreamPerThread; }
  static void wait() { check(cudaStreamSynchronize(stream())); }

  [[nodiscard]] static std::uint64_t free_memory();
  /// Zeroed. Throws OutOfMemory.
  [[nodiscard]] EngineMemory allocate(std::uint64_t bytes) const;

  /// Between any two of host and device memory.
  static void copy(void* to, const void* from, std::size_t bytes);

 private:
  struct DestroyPool {
    void operator()(cudaMemPool_t pool) const { cudaMemPoolDestroy(pool); }
  };

  std::string name_;
  Card card_;
  std::unique_ptr<CUmemPoolHandle_st, DestroyPool> pool_;  // Null where the driver has no pools.
};

}  // namespace toruslife::cuda
