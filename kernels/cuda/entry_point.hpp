#pragma once

#include <cuda_runtime_api.h>

namespace toruslife::cuda {

struct LaunchShape {
  unsigned blocks = 1;
  dim3 threads;
  unsigned shared_bytes = 0;
  bool all_at_once = false;  // For blocks that wait for each other.
};

/// A kernel that is on the card, and that calls wait_for_previous_launch().
class EntryPoint {
 public:
  /// Takes a __global__ function or a cudaKernel_t. Loads its code, which would otherwise hold up
  /// the first launch.
  explicit EntryPoint(const void* function);

  [[nodiscard]] int static_shared_bytes() const { return static_shared_bytes_; }
  /// The blocks of this shape that one multiprocessor holds.
  [[nodiscard]] int resident_blocks(const LaunchShape& shape) const;

  /// Returns once the launch is queued.
  template <class... Arguments>
  void launch(const LaunchShape& shape, Arguments... arguments) const {
    void* pointers[] = {static_cast<void*>(&arguments)...};
    launch_packed(shape, pointers);
  }

 private:
  void launch_packed(const LaunchShape& shape, void** arguments) const;

  const void* function_;
  int static_shared_bytes_ = 0;
  bool may_start_early_ = false;
};

}  // namespace toruslife::cuda
