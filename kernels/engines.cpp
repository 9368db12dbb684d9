#include "kernels/engines.hpp"

#include <spdlog/spdlog.h>

#include "core/error.hpp"
#include "kernels/cpu/cpu_engine.hpp"
#include "kernels/cuda/cuda_engine.hpp"

namespace toruslife {

#ifndef TORUSLIFE_HAS_CUDA
std::unique_ptr<Engine> make_cuda_engine(const std::filesystem::path& /*kernel_cache*/,
                                         const cuda::Card& /*at_most*/) {
  throw EngineFault(
      "this build has no CUDA engine; to use an NVIDIA GPU, install the CUDA Toolkit and rebuild");
}
#endif

std::unique_ptr<Engine> make_engine(const EngineOptions& options) {
  std::string notice;
  if (options.choice != EngineChoice::Cpu) {
    try {
      return make_cuda_engine(options.kernel_cache);
    } catch (const Error& fault) {  // Also OutOfMemory: other programs may have filled the card.
      if (options.choice == EngineChoice::Cuda) throw;
      notice = std::string("Running on the CPU: ") + fault.what() + ".";
      spdlog::info("{}", notice);
    }
  }
  return make_cpu_engine(options.threads, std::move(notice));
}

}  // namespace toruslife
