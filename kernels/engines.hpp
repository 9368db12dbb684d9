#pragma once

#include <filesystem>
#include <memory>

#include "core/engine.hpp"

namespace toruslife {

enum class EngineChoice { Auto, Cuda, Cpu };

struct EngineOptions {
  EngineChoice choice = EngineChoice::Auto;
  int threads = 0;                     // For the CPU engine; 0 is one for each core.
  std::filesystem::path kernel_cache;  // A folder for compiled kernels; empty keeps none.
};

/// Auto takes the GPU if it is usable, and otherwise the CPU, with the reason in the log and in
/// EngineInfo::notice. Cuda never falls back: it throws EngineFault.
std::unique_ptr<Engine> make_engine(const EngineOptions& options);

}  // namespace toruslife
