#pragma once

#include <memory>
#include <string>

#include "core/engine.hpp"

namespace toruslife {

/// `threads` 0 is one for each core. `notice` becomes EngineInfo::notice.
std::unique_ptr<Engine> make_cpu_engine(int threads, std::string notice);

}  // namespace toruslife
