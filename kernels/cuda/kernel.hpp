#pragma once

#include <cuda_runtime_api.h>

#include <future>
#include <memory>
#include <string>

#include "kernels/cuda/entry_point.hpp"

namespace toruslife::cuda {

/// A generated kernel, which another thread compiles.
class Kernel {
 public:
  [[nodiscard]] bool ready() const;
  /// Waits until it is ready. Throws EngineFault if it failed.
  [[nodiscard]] const EntryPoint& entry() const { return entry_.get(); }

  /// For the compiling thread, which calls one of these once.
  void load(const std::string& code, int shared_bytes);
  void fail(std::exception_ptr error) { promise_.set_exception(std::move(error)); }

 private:
  struct Unload {
    void operator()(cudaLibrary_t library) const { cudaLibraryUnload(library); }
  };

  std::unique_ptr<CUlib_st, Unload> library_;
  std::promise<EntryPoint> promise_;
  std::shared_future<EntryPoint> entry_ = promise_.get_future();
};

}  // namespace toruslife::cuda
