#include "render/interop.hpp"

#include "core/error.hpp"

#ifdef TORUSLIFE_HAS_CUDA

#include <GL/glew.h>
#include <cuda_gl_interop.h>
#include <cuda_runtime_api.h>

#include <string>
#include <type_traits>

namespace toruslife {
namespace {

void check(cudaError_t status, const char* call) {
  if (status == cudaSuccess) return;
  cudaGetLastError();  // Handled here: a later check must not find it.
  throw Error(std::string(call) + ": " + cudaGetErrorString(status));
}

template <auto kRelease>
struct Releaser {
  void operator()(auto* handle) const { kRelease(handle); }
};
template <typename Handle, auto kRelease>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser<kRelease>>;

class CudaInterop final : public Interop {
 public:
  CudaInterop(unsigned texture, const Sample* samples) {
    cudaPointerAttributes where{};
    check(cudaPointerGetAttributes(&where, samples), "cudaPointerGetAttributes");
    check(cudaSetDevice(where.device), "cudaSetDevice");

    cudaGraphicsResource_t resource = nullptr;
    check(cudaGraphicsGLRegisterImage(&resource, texture, GL_TEXTURE_2D,
                                      cudaGraphicsRegisterFlagsWriteDiscard),
          "cudaGraphicsGLRegisterImage");
    resource_.reset(resource);

    // A stream of its own, and an urgent one, so that the copy does not queue behind the steps.
    int least = 0;
    int greatest = 0;
    check(cudaDeviceGetStreamPriorityRange(&least, &greatest), "cudaDeviceGetStreamPriorityRange");
    cudaStream_t stream = nullptr;
    check(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, greatest),
          "cudaStreamCreateWithPriority");
    stream_.reset(stream);
  }

  ~CudaInterop() override { cudaStreamSynchronize(stream_.get()); }

  void copy(std::shared_ptr<const Frame> frame) override {
    check(cudaStreamSynchronize(stream_.get()), "cudaStreamSynchronize");
    source_ = std::move(frame);
    const Viewport& viewport = source_->viewport();
    const std::size_t row_bytes = viewport.width * sizeof(Sample);

    cudaGraphicsResource_t resource = resource_.get();
    check(cudaGraphicsMapResources(1, &resource, stream_.get()), "cudaGraphicsMapResources");
    cudaArray_t texels = nullptr;
    cudaError_t copied = cudaGraphicsSubResourceGetMappedArray(&texels, resource, 0, 0);
    if (copied == cudaSuccess) {
      copied = cudaMemcpy2DToArrayAsync(texels, 0, 0, source_->on_device(), row_bytes, row_bytes,
                                        viewport.height, cudaMemcpyDeviceToDevice, stream_.get());
    }
    // Unmapped whatever happened, since OpenGL must not touch a mapped texture.
    check(cudaGraphicsUnmapResources(1, &resource, stream_.get()), "cudaGraphicsUnmapResources");
    check(copied, "cudaMemcpy2DToArrayAsync");
  }

 private:
  std::shared_ptr<const Frame> source_;  // The stream may still be reading it.
  Owned<cudaGraphicsResource_t, cudaGraphicsUnregisterResource> resource_;
  Owned<cudaStream_t, cudaStreamDestroy> stream_;
};

}  // namespace

std::unique_ptr<Interop> make_interop(unsigned texture, const Sample* samples) {
  return std::make_unique<CudaInterop>(texture, samples);
}

}  // namespace toruslife

#else

std::unique_ptr<toruslife::Interop> toruslife::make_interop(unsigned /*texture*/,
                                                            const Sample* /*samples*/) {
  throw Error("this build has no CUDA");
}

#endif
