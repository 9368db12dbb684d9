#include "kernels/ops/grid_errors.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace toruslife {

void require_valid_size(Size size) {
  if (size.width < 1 || size.height < 1 || size.width > kMaxSide || size.height > kMaxSide) {
    throw InputError(fmt::format("a {}x{} grid is outside the limit: each side must be 1 to {}",
                                 size.width, size.height, kMaxSide));
  }
}

void throw_out_of_memory(std::string_view where, std::uint64_t wanted, std::uint64_t free) {
  throw OutOfMemory(
      fmt::format("not enough {}: {} MiB more is needed, and {} MiB is free; try a smaller grid",
                  where, (wanted >> 20) + 1, free >> 20));
}

}  // namespace toruslife
