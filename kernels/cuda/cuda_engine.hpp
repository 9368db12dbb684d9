#pragma once

#include <filesystem>
#include <memory>

#include "core/engine.hpp"
#include "kernels/cuda/card.hpp"

namespace toruslife {

/// Throws EngineFault, with the cause and its remedy, if no GPU is usable. `at_most` makes it
/// treat the GPU as a lesser one, so that one card can test the paths of others.
std::unique_ptr<Engine> make_cuda_engine(const std::filesystem::path& kernel_cache,
                                         const cuda::Card& at_most = {});

}  // namespace toruslife
