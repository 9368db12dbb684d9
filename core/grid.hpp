#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>

#include "core/geometry.hpp"

namespace toruslife {

/// A block of an engine's memory, which may be on a GPU. It must not outlive the engine.
using EngineMemory = std::unique_ptr<void, std::function<void(void*)>>;

/// Cells in an engine's memory. Only the engine that made a grid knows its layout.
class Grid {
 public:
  Grid() = default;
  Grid(Size size, int planes, EngineMemory memory)
      : size_(size), planes_(planes), memory_(std::move(memory)) {}

  /// The memory that a grid takes, on any engine.
  static constexpr std::uint64_t bytes_for(Size size, int planes) {
    return static_cast<std::uint64_t>(ceil_div(size.width, 128) * size.height) * 16 * planes;
  }

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int planes() const { return planes_; }
  [[nodiscard]] std::uint64_t bytes() const { return bytes_for(size_, planes_); }

  /// Changes on every write, and is shared with no other grid: a key for facts about the cells.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  [[nodiscard]] const void* data() const { return memory_.get(); }
  [[nodiscard]] void* data_to_write() {
    revision_ = next_revision();
    return memory_.get();
  }

 private:
  static std::uint64_t next_revision() {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
  }

  Size size_;
  int planes_ = 1;
  EngineMemory memory_;
  std::uint64_t revision_ = next_revision();
};

}  // namespace toruslife
