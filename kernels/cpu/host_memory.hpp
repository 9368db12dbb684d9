#pragma once

#include <atomic>
#include <cstdint>

#include "core/grid.hpp"

namespace toruslife {

/// Hands out zeroed memory, and refuses what the machine could not back. Linux would grant it, and
/// kill the process once it was touched.
class HostMemory {
 public:
  HostMemory();

  [[nodiscard]] std::uint64_t free_memory() const;
  [[nodiscard]] EngineMemory allocate(std::uint64_t bytes);

 private:
  std::uint64_t available_at_start_;
  std::atomic<std::uint64_t> in_use_{0};
};

}  // namespace toruslife
