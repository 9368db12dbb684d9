#pragma once

#include <cstdint>

#include "kernels/cuda/device.hpp"
#include "kernels/cuda/jit/arguments.hpp"

namespace toruslife::cuda {

/// The tiles that are occupied or next to one that is. Each launch of the tile kernel lists them
/// for the next, on the device, so the host does not wait between launches. Every other tile is
/// empty in both grids.
class ActiveTiles {
 public:
  ActiveTiles(const Device& device, std::uint64_t tile_count);

  /// For a launch that steps all tiles, and needs no earlier list.
  [[nodiscard]] TileLists start();
  /// For the launch after the last one.
  [[nodiscard]] TileLists next();
  /// The share of tiles that the last launch listed. Waits for it.
  [[nodiscard]] double share() const;

  /// A word of device memory for other uses.
  [[nodiscard]] unsigned* scratch() const { return count(0) + kCounts; }

 private:
  // One is read, one is counted in, and one is cleared.
  static constexpr int kCounts = 3;

  [[nodiscard]] unsigned* list(std::uint64_t launch) const;
  [[nodiscard]] unsigned* count(std::uint64_t launch) const;

  std::uint64_t tile_count_;
  EngineMemory last_listed_;
  EngineMemory lists_;
  EngineMemory counts_;
  std::uint64_t launch_ = 0;
};

}  // namespace toruslife::cuda
