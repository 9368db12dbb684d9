#include "kernels/cuda/kernel.hpp"

#include "kernels/cuda/device.hpp"

namespace toruslife::cuda {

bool Kernel::ready() const {
  return entry_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void Kernel::load(const std::string& code, int shared_bytes) {
  cudaLibrary_t library = nullptr;
  check(cudaLibraryLoadData(&library, code.c_str(), nullptr, nullptr, 0, nullptr, nullptr, 0));
  library_.reset(library);
  cudaKernel_t function = nullptr;
  check(cudaLibraryGetKernel(&function, library, "step"));
  const EntryPoint entry(function);
  check(cudaKernelSetAttributeForDevice(function, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                        shared_bytes - entry.static_shared_bytes(), 0));
  promise_.set_value(entry);
}

}  // namespace toruslife::cuda
