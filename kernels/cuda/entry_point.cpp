#include "kernels/cuda/entry_point.hpp"

#include "kernels/cuda/device.hpp"

namespace toruslife::cuda {

EntryPoint::EntryPoint(const void* function) : function_(function) {
  cudaFuncAttributes attributes{};
  check(cudaFuncGetAttributes(&attributes, function));
  static_shared_bytes_ = static_cast<int>(attributes.sharedSizeBytes);
  may_start_early_ = attributes.ptxVersion >= 90;  // Older code does not wait.
}

int EntryPoint::resident_blocks(const LaunchShape& shape) const {
  int blocks = 0;
  check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(
      &blocks, function_, static_cast<int>(shape.threads.x * shape.threads.y), shape.shared_bytes));
  return blocks;
}

void EntryPoint::launch_packed(const LaunchShape& shape, void** arguments) const {
  cudaLaunchAttribute attribute{};
  if (shape.all_at_once) {
    attribute.id = cudaLaunchAttributeCooperative;
    attribute.val.cooperative = 1;
  } else if (may_start_early_) {
    attribute.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    attribute.val.programmaticStreamSerializationAllowed = 1;
  }
  const cudaLaunchConfig_t config{.gridDim = shape.blocks,
                                  .blockDim = shape.threads,
                                  .dynamicSmemBytes = shape.shared_bytes,
                                  .stream = Device::stream(),
                                  .attrs = &attribute,
                                  .numAttrs = attribute.id == cudaLaunchAttributeIgnore ? 0U : 1U};
  check(cudaLaunchKernelExC(&config, function_, arguments));
}

}  // namespace toruslife::cuda
