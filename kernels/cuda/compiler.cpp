#include "kernels/cuda/compiler.hpp"

#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <fmt/core.h>
#include <nvrtc.h>

#include <algorithm>
#include <vector>

#include "core/error.hpp"

namespace toruslife::cuda {
namespace {

[[noreturn]] void fail(std::string_view cause) {
  throw EngineFault(fmt::format(
      "NVRTC, which compiles the GPU kernels, is missing or broken ({}); install it from CUDA "
      "Toolkit {}",
      cause, CUDART_VERSION / 1000));
}

void* found(void* result) {
  if (result == nullptr) fail(dlerror());
  return result;
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the argument names a member.
#define TORUSLIFE_IMPORT(name) \
  decltype(&::name) name = reinterpret_cast<decltype(&::name)>(found(dlsym(handle, #name)))
// NOLINTEND(bugprone-macro-parentheses)

struct Compiler::Library {
  void* handle;  // Never closed: NVRTC registers exit handlers.
  TORUSLIFE_IMPORT(nvrtcVersion);
  TORUSLIFE_IMPORT(nvrtcGetErrorString);
  TORUSLIFE_IMPORT(nvrtcGetNumSupportedArchs);
  TORUSLIFE_IMPORT(nvrtcGetSupportedArchs);
  TORUSLIFE_IMPORT(nvrtcCreateProgram);
  TORUSLIFE_IMPORT(nvrtcDestroyProgram);
  TORUSLIFE_IMPORT(nvrtcCompileProgram);
  TORUSLIFE_IMPORT(nvrtcGetProgramLogSize);
  TORUSLIFE_IMPORT(nvrtcGetProgramLog);
  TORUSLIFE_IMPORT(nvrtcGetCUBINSize);
  TORUSLIFE_IMPORT(nvrtcGetCUBIN);
  TORUSLIFE_IMPORT(nvrtcGetPTXSize);
  TORUSLIFE_IMPORT(nvrtcGetPTX);

  void require(nvrtcResult result) const {
    if (result != NVRTC_SUCCESS) fail(nvrtcGetErrorString(result));
  }

  [[nodiscard]] std::string architecture_option(int architecture) const {
    int count = 0;
    require(nvrtcGetNumSupportedArchs(&count));
    std::vector<int> known(count);
    require(nvrtcGetSupportedArchs(known.data()));
    const auto newer = std::ranges::upper_bound(known, architecture);
    const int nearest = newer == known.begin() ? architecture : newer[-1];
    return fmt::format("-arch={}_{}", nearest == architecture ? "sm" : "compute", nearest);
  }

  [[nodiscard]] std::string fetch(nvrtcProgram program, decltype(nvrtcGetPTXSize) get_size,
                                  decltype(nvrtcGetPTX) get) const {
    std::size_t size = 0;
    require(get_size(program, &size));
    std::string bytes(size, '\0');
    if (size > 0) require(get(program, bytes.data()));
    return bytes;
  }
};

Compiler::Compiler(const std::string& library)
    : library_(std::make_unique<Library>(Library{found(dlopen(library.c_str(), RTLD_LAZY))})) {}

Compiler::~Compiler() = default;

std::string Compiler::default_library() {
  return fmt::format("libnvrtc.so.{}", CUDART_VERSION / 1000);
}

std::string Compiler::compile(const std::string& source, int architecture) const {
  const Library& nvrtc = *library_;
  std::vector<const char*> names;
  std::vector<const char*> contents;
  for (const EmbeddedFile& header : kernel_headers()) {
    names.push_back(header.name.data());
    contents.push_back(header.content.data());
  }
  nvrtcProgram program = nullptr;
  nvrtc.require(nvrtc.nvrtcCreateProgram(&program, source.c_str(), "step.cu",
                                         static_cast<int>(names.size()), contents.data(),
                                         names.data()));
  const std::unique_ptr<nvrtcProgram, decltype(nvrtc.nvrtcDestroyProgram)> owner(
      &program, nvrtc.nvrtcDestroyProgram);

  const std::string target = nvrtc.architecture_option(architecture);
  const char* const options[] = {target.c_str(), "-std=c++20", "-minimal", "-default-device"};
  if (nvrtc.nvrtcCompileProgram(program, std::size(options), options) != NVRTC_SUCCESS) {
    fail(nvrtc.fetch(program, nvrtc.nvrtcGetProgramLogSize, nvrtc.nvrtcGetProgramLog).c_str());
  }
  const std::string cubin = nvrtc.fetch(program, nvrtc.nvrtcGetCUBINSize, nvrtc.nvrtcGetCUBIN);
  return cubin.empty() ? nvrtc.fetch(program, nvrtc.nvrtcGetPTXSize, nvrtc.nvrtcGetPTX) : cubin;
}

std::size_t Compiler::fingerprint() const {
  int major = 0;
  int minor = 0;
  library_->require(library_->nvrtcVersion(&major, &minor));
  std::string inputs = fmt::format("{}.{}", major, minor);
  for (const EmbeddedFile& header : kernel_headers()) inputs += header.content;
  return std::hash<std::string>{}(inputs);
}

}  // namespace toruslife::cuda
