#include "tests/support/engine_test.hpp"

#include <map>

#include "core/error.hpp"
#include "kernels/cuda/cuda_engine.hpp"
#include "kernels/engines.hpp"

namespace toruslife::testing_support {

namespace {

std::unique_ptr<Engine> make_named(const std::string& name) {
  if (name == "cpu") return make_engine({.choice = EngineChoice::Cpu});
  if (name == "cuda") return make_engine({.choice = EngineChoice::Cuda});
  // NVRTC knows no sm_76, so it gives PTX for sm_75, which any card runs.
  return make_cuda_engine({}, {.architecture = 76, .multiprocessors = 1, .shared_bytes = 64 << 10});
}

/// They end with the last test: at exit, the CUDA runtime and NVRTC may shut down first, even while
/// a kernel is compiling.
struct SharedEngines : ::testing::Environment {
  std::map<std::string, std::unique_ptr<Engine>> by_name;

  void TearDown() override { by_name.clear(); }
};

SharedEngines* const kSharedEngines =
    static_cast<SharedEngines*>(::testing::AddGlobalTestEnvironment(new SharedEngines));

}  // namespace

void EngineTest::SetUp() {
  std::unique_ptr<Engine>& shared = kSharedEngines->by_name[GetParam()];
  try {
    if (!shared) shared = make_named(GetParam());
  } catch (const EngineFault& fault) {
    GTEST_SKIP() << fault.what();
  }
  engine_ = shared.get();
}

}  // namespace toruslife::testing_support
