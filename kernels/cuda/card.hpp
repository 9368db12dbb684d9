#pragma once

#include <limits>

namespace toruslife::cuda {

/// The attributes of a GPU that kernels and launch shapes depend on. By default, unlimited.
struct Card {
  int architecture = std::numeric_limits<int>::max();  // 90 for sm_90.
  int multiprocessors = std::numeric_limits<int>::max();
  int shared_bytes = std::numeric_limits<int>::max();  // The most that a block may have.
};

}  // namespace toruslife::cuda
