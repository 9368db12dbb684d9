#pragma once

#include <filesystem>
#include <memory>

#include "core/engine.hpp"
#include "kernels/cuda/device.hpp"

namespace toruslife::cuda {

class KernelCache;

/// Makes the stepper for any rule, and owns the kernels. It hides their threads and futures from
/// nvcc, whose host compiler may lay those types out differently.
class StepperFactory {
 public:
  /// `device` outlives it. Throws EngineFault if NVRTC does not work.
  StepperFactory(const Device& device, const std::filesystem::path& kernel_cache);
  ~StepperFactory();

  [[nodiscard]] std::unique_ptr<Stepper> make(const Rule& rule, Size size, Topology topology);

 private:
  const Device& device_;
  std::unique_ptr<KernelCache> kernels_;
};

}  // namespace toruslife::cuda
