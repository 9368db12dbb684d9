#pragma once

#include <cstdint>

#include "core/world/recorder.hpp"

namespace toruslife {

/// Brings one state of the world to the host, a slice at a time, so that a run need not stall.
class HostCopier {
 public:
  /// Works from a copy of the grid if there is memory for one, and else from the world's own.
  HostCopier(const World& world, Moment moment);

  /// If so, the copy is spoilt by any change to the world.
  [[nodiscard]] bool reads_world() const { return own_.data() == nullptr; }
  [[nodiscard]] bool spoilt(const World& world) const {
    return reads_world() && world.grid().revision() != revision_;
  }
  [[nodiscard]] bool done() const { return next_.y >= live_.y + live_.height; }

  /// Takes a millisecond or two.
  void copy_slice(const World& world);
  /// Once it is done.
  HostState take();

 private:
  Moment moment_;
  WorldInfo info_;
  std::uint64_t revision_;
  Grid own_;
  Rect live_;
  Point next_;  // The corner of the next slice. Its x is a multiple of a tile's side.
  TileSet cells_;
};

}  // namespace toruslife
