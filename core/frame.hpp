// What an engine hands to the display: samples of a region, at most one for each pixel.
#pragma once

#include <cstdint>
#include <span>

#include "core/geometry.hpp"

namespace toruslife {

/// A lattice of samples over the grid and, on a torus, over its repeats. Sample column i covers the
/// cells from first_cell(x + i) up to first_cell(x + i + 1), and rows likewise.
struct Viewport {
  static constexpr int kPitchBits = 12;
  static constexpr std::int64_t kOneCell = std::int64_t{1} << kPitchBits;

  std::int64_t x = 0;  // In samples from the grid's top left corner; may be negative.
  std::int64_t y = 0;
  int width = 0;
  int height = 0;
  /// Cells from one sample to the next, in fixed point so that all engines agree. At least
  /// kOneCell: closer views take one sample a cell and magnify it.
  std::int64_t pitch = kOneCell;
  bool count_neighbours = false;

  [[nodiscard]] constexpr std::int64_t first_cell(std::int64_t sample) const {
    return sample * pitch >> kPitchBits;
  }
  bool operator==(const Viewport&) const = default;
};

/// One RGBA8 texel.
struct alignas(4) Sample {
  /// The share of the covered cells that are not in state 0, rounded up to 255ths: 0 only if none.
  std::uint8_t density = 0;
  /// The state of the first such cell in reading order, or 0.
  std::uint8_t state = 0;
  /// If asked for, the cells in state 1 among the eight around that cell; 0 where there is none.
  std::uint8_t neighbours = 0;
  /// 255 where the density is not 0; elsewhere, the previous frame's value, faded.
  std::uint8_t trail = 0;
  bool operator==(const Sample&) const = default;
};

/// Finished samples, row after row. Immutable, and usable from any thread while the engine lives.
class Frame {
 public:
  virtual ~Frame() = default;
  [[nodiscard]] virtual const Viewport& viewport() const = 0;
  /// `samples` has room for width x height.
  virtual void copy_to_host(std::span<Sample> samples) const = 0;
  /// The samples in CUDA device memory, or null if they are on the host.
  [[nodiscard]] virtual const Sample* on_device() const = 0;
};

}  // namespace toruslife
