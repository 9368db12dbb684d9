#pragma once

#include <cstdint>
#include <vector>

#include "kernels/cpu/region_kernel.hpp"

namespace toruslife {

/// Copies one span of columns out of many rows. The span may start anywhere and go round a torus
/// any number of times: the seams are worked out once.
class RowReader {
 public:
  RowReader(const HostView& grid, Topology topology, std::int64_t x, std::int64_t words);

  /// Any row: one beyond a plane's edge is dead.
  void read(int plane, std::int64_t y, std::uint64_t* out) const;

 private:
  /// Cells that are adjacent both in the grid and in the copy.
  struct Piece {
    std::int64_t from = 0;
    std::int64_t to = 0;
    std::int64_t count = 0;
    bool repeats = false;  // It is taken from earlier in the copy.
  };

  HostView grid_;
  Topology topology_;
  std::int64_t words_;
  std::vector<Piece> whole_bytes_;
  std::vector<Piece> loose_bits_;  // Each stays within one word of the copy.
};

}  // namespace toruslife
