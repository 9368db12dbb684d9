// The refusals that both engines share. They are out of line because nvcc cannot compile fmt.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/geometry.hpp"

namespace toruslife {

/// Throws InputError unless each side is 1 to kMaxSide.
void require_valid_size(Size size);

/// `where` is "GPU memory" or "memory".
[[noreturn]] void throw_out_of_memory(std::string_view where, std::uint64_t wanted,
                                      std::uint64_t free);

}  // namespace toruslife
