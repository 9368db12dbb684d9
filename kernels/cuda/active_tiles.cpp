#include "kernels/cuda/active_tiles.hpp"

namespace toruslife::cuda {

ActiveTiles::ActiveTiles(const Device& device, std::uint64_t tile_count)
    : tile_count_(tile_count),
      last_listed_(device.allocate(tile_count * sizeof *TileLists::last_listed)),
      lists_(device.allocate(2 * tile_count * sizeof(unsigned))),
      counts_(device.allocate((kCounts + 1) * sizeof(unsigned))) {}

TileLists ActiveTiles::start() {
  check(cudaMemsetAsync(count(0), 0, kCounts * sizeof(unsigned), Device::stream()));
  TileLists lists = next();
  lists.tiles = nullptr;
  return lists;
}

TileLists ActiveTiles::next() {
  ++launch_;
  return {.tiles = list(launch_ - 1),
          .count = count(launch_ - 1),
          .next_tiles = list(launch_),
          .next_count = count(launch_),
          .count_to_clear = count(launch_ + 1),
          .last_listed = static_cast<unsigned long long*>(last_listed_.get()),
          .launch = launch_};
}

double ActiveTiles::share() const {
  unsigned listed = 0;
  Device::copy(&listed, count(launch_), sizeof listed);
  return listed / static_cast<double>(tile_count_);
}

unsigned* ActiveTiles::list(std::uint64_t launch) const {
  return static_cast<unsigned*>(lists_.get()) + launch % 2 * tile_count_;
}

unsigned* ActiveTiles::count(std::uint64_t launch) const {
  return static_cast<unsigned*>(counts_.get()) + launch % kCounts;
}

}  // namespace toruslife::cuda
