#include "core/formats/limits.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "core/error.hpp"

namespace toruslife {

std::uint64_t max_pattern_bytes() {
  auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  return bytes / 2;
}

void check_pattern_size(Size size) {
  if (size.width > kMaxSide || size.height > kMaxSide ||
      size.width * size.height > kMaxPatternArea) {
    throw InputError(fmt::format(
        "the pattern is too large: it spans at least {} x {} cells, and the limit is 2^30 a side "
        "and 2^40 in all",
        size.width, size.height));
  }
}

void check_pattern_bytes(double bytes) {
  constexpr double kMebibyte = 1 << 20;
  if (bytes < 16 * kMebibyte) return;  // Spares small patterns the system calls.
  const auto limit = static_cast<double>(max_pattern_bytes());
  if (bytes > limit) {
    throw OutOfMemory(fmt::format(
        "the pattern is too large: its cells need more than the limit of {:.0f} MiB of memory",
        limit / kMebibyte));
  }
}

}  // namespace toruslife
