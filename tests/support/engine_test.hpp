// A fixture that runs a suite on each engine:
//
//   class Paste : public EngineTest {};
//   TEST_P(Paste, WrapsAtTheSeam) { ... engine() ... }
//   ON_EACH_ENGINE(Paste);
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "core/engine.hpp"

namespace toruslife::testing_support {

/// Its parameter is "cpu", "cuda", or "cuda_least": the GPU as if it were the oldest and smallest
/// one, to which even test grids are large. Without a usable GPU, those cases report as skipped.
class EngineTest : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override;

  /// Shared by the cases of one process, and with it the compiled kernels.
  [[nodiscard]] Engine& engine() const { return *engine_; }
  [[nodiscard]] Bitmap cells_of(const Grid& grid) const {
    return engine_->download(grid, whole(grid.size()));
  }

 private:
  Engine* engine_ = nullptr;
};

}  // namespace toruslife::testing_support

#define ON_EACH_ENGINE(Suite)                                         \
  INSTANTIATE_TEST_SUITE_P(, Suite, ::testing::Values("cpu", "cuda"), \
                           [](const auto& engine_name) { return engine_name.param; })
