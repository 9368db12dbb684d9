#include "kernels/cpu/host_memory.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <limits>
#include <string>

#include "kernels/ops/grid_errors.hpp"

namespace toruslife {
namespace {

// From this size, asking the system what is free costs nothing beside filling the block.
constexpr std::uint64_t kLargeBlock = 16 << 20;
constexpr std::uint64_t kPage = 4096;

/// What the machine, the container and the process's own limit leave.
std::uint64_t system_available() {
  std::uint64_t available = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t value = 0;
  std::ifstream meminfo("/proc/meminfo");
  for (std::string word; meminfo >> word;) {
    if (word == "MemAvailable:" && meminfo >> value) available = value << 10;
  }
  if (std::ifstream("/sys/fs/cgroup/memory.max") >> value) available = std::min(available, value);
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) == 0 && std::ifstream("/proc/self/statm") >> value) {
    const std::uint64_t mapped = value * sysconf(_SC_PAGESIZE);
    available = std::min(available, limit.rlim_cur - std::min(limit.rlim_cur, mapped));
  }
  return available;
}

}  // namespace

HostMemory::HostMemory() : available_at_start_(system_available()) {}

std::uint64_t HostMemory::free_memory() const {
  // The system still counts our untouched pages as available; the second figure does not.
  return std::min(system_available(),
                  available_at_start_ - std::min(available_at_start_, in_use_.load()));
}

EngineMemory HostMemory::allocate(std::uint64_t bytes) {
  const bool large = bytes >= kLargeBlock;
  void* memory = large && bytes > free_memory() ? nullptr : std::calloc(bytes, 1);
  if (memory == nullptr) throw_out_of_memory("memory", bytes, free_memory());
  if (large) {
    const std::uint64_t into_page = reinterpret_cast<std::uintptr_t>(memory) % kPage;
    madvise(static_cast<char*>(memory) - into_page, bytes + into_page, MADV_HUGEPAGE);
  }
  in_use_ += bytes;
  return {memory, [this, bytes](void* block) {
            std::free(block);
            in_use_ -= bytes;
          }};
}

}  // namespace toruslife
