#include "kernels/cuda/device.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "kernels/cuda/launch_plan.hpp"
#include "kernels/cuda/step_support.hpp"
#include "kernels/ops/grid_errors.hpp"

namespace toruslife::cuda {
namespace {

// Frames and scratch space come and go many times a second, and a pool makes that free. Grids are
// larger, quicker to get without it, and should go back to the card at once.
constexpr std::uint64_t kLargestPooledBlock = 48 << 20;
constexpr std::uint64_t kPoolKeeps = 192 << 20;

int attribute(cudaDeviceAttr which) {
  int value = 0;
  check(cudaDeviceGetAttribute(&value, which, 0));
  return value;
}

void require_usable(cudaError_t status) {
  if (status == cudaSuccess) return;
  int driver_version = 0;
  cudaDriverGetVersion(&driver_version);
  throw EngineFault(explain_missing_gpu(status, driver_version));
}

}  // namespace

void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  throw EngineFault(fmt::format("the GPU failed ({}); restart toruslife to use it again",
                                cudaGetErrorString(status)));
}

std::string explain_missing_gpu(cudaError_t status, int driver_version) {
  if (driver_version == 0) {
    return "no NVIDIA driver was found; if this machine has an NVIDIA GPU, install its driver";
  }
  if (status == cudaErrorInsufficientDriver) {
    return fmt::format(
        "the NVIDIA driver supports CUDA {}.{} and this build needs CUDA {}; update the driver",
        driver_version / 1000, driver_version % 1000 / 10, CUDART_VERSION / 1000);
  }
  if (status == cudaErrorUnsupportedPtxVersion || status == cudaErrorJitCompilerNotFound ||
      status == cudaErrorJitCompilationDisabled || status == cudaErrorNoKernelImageForDevice) {
    return fmt::format("the NVIDIA driver cannot load this build's kernels ({}); update the driver",
                       cudaGetErrorString(status));
  }
  return fmt::format("no NVIDIA GPU can be used ({}); check that nvidia-smi lists one",
                     cudaGetErrorString(status));
}

Device::Device(const Card& at_most) {
  int count = 0;
  cudaError_t status = cudaGetDeviceCount(&count);
  if (status == cudaSuccess) status = cudaSetDevice(0);
  require_usable(status);

  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, 0));
  name_ = properties.name;
  card_ = {.architecture = std::min(10 * properties.major + properties.minor, at_most.architecture),
           .multiprocessors = std::min(properties.multiProcessorCount, at_most.multiprocessors),
           .shared_bytes = std::min<int>(properties.sharedMemPerBlockOptin, at_most.shared_bytes)};
  require_supported(card_, name_);
  // A driver a little older than the Toolkit gets this far, yet cannot compile the Toolkit's PTX.
  require_usable(load_a_kernel());

  if (attribute(cudaDevAttrMemoryPoolsSupported) == 0) return;
  cudaMemPoolProps pool_properties{};
  pool_properties.allocType = cudaMemAllocationTypePinned;
  pool_properties.location.type = cudaMemLocationTypeDevice;
  cudaMemPool_t pool = nullptr;
  check(cudaMemPoolCreate(&pool, &pool_properties));
  pool_.reset(pool);
  std::uint64_t keeps = kPoolKeeps;
  check(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &keeps));
}

std::uint64_t Device::free_memory() {
  std::size_t free = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&free, &total));
  return free;
}

EngineMemory Device::allocate(std::uint64_t bytes) const {
  const bool pooled = pool_ && bytes <= kLargestPooledBlock;
  if (!pooled && bytes > free_memory()) throw_out_of_memory("GPU memory", bytes, free_memory());
  void* block = nullptr;
  const cudaError_t status = pooled ? cudaMallocFromPoolAsync(&block, bytes, pool_.get(), stream())
                                    : cudaMalloc(&block, bytes);
  if (status == cudaErrorMemoryAllocation) {
    cudaGetLastError();  // Or the next launch would be blamed for it.
    throw_out_of_memory("GPU memory", bytes, free_memory());
  }
  check(status);
  EngineMemory memory(
      block, [pooled](void* freed) { pooled ? cudaFreeAsync(freed, stream()) : cudaFree(freed); });
  check(cudaMemsetAsync(block, 0, bytes, stream()));
  wait();
  return memory;
}

void Device::copy(void* to, const void* from, std::size_t bytes) {
  check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream()));
  wait();
}

}  // namespace toruslife::cuda
