#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <limits>
#include <memory>
#include <new>
#include <utility>

#include "core/engine.hpp"
#include "core/error.hpp"

namespace toruslife::testing_support {

/// Another engine, with little memory, slow compiles and faults to order. Its settings may be
/// changed from any thread.
class FragileEngine final : public Engine {
 public:
  static constexpr std::int64_t kPlenty = std::int64_t{1} << 40;

  std::atomic<std::int64_t> capacity = kPlenty;        // Bytes, for grids.
  std::atomic<std::int64_t> calls_to_fault = kPlenty;  // From then on, every call fails.
  std::atomic<bool> compiling = false;
  std::atomic<std::int64_t> host_cells = kPlenty;  // Past this many, a download finds no memory.

  std::atomic<std::int64_t> bytes_in_use = 0;
  std::atomic<std::int64_t> grids_made = 0;
  std::atomic<std::int64_t> cells_downloaded = 0;
  std::atomic<std::int64_t> frames_sampled = 0;
  std::atomic<std::uint64_t> generations_stepped = 0;

  explicit FragileEngine(Engine& inner) : inner_(inner) {}

  [[nodiscard]] const EngineInfo& info() const override { return info_; }
  [[nodiscard]] std::uint64_t free_memory() const override {
    return std::max<std::int64_t>(capacity - bytes_in_use, 0);
  }

  Grid make_grid(Size size, int planes) override {
    require_room(size, planes);
    return counted(inner().make_grid(size, planes));
  }
  Grid upload(const Bitmap& cells) override {
    require_room(cells.size(), cells.planes());
    return counted(inner().upload(cells));
  }
  Bitmap download(const Grid& grid, Rect region) override {
    cells_downloaded += region.width * region.height;
    if (cells_downloaded > host_cells) throw std::bad_alloc();
    return inner().download(grid, region);
  }
  void copy(Grid& to, const Grid& from) override { inner().copy(to, from); }
  void paste(Grid& to, Point at, const Grid& from, Rect region, Blend blend, int states) override {
    inner().paste(to, at, from, region, blend, states);
  }
  void fill(Grid& grid, Rect region, const Fill& fill) override {
    inner().fill(grid, region, fill);
  }
  void orient(Grid& to, const Grid& from, Orientation orientation) override {
    inner().orient(to, from, orientation);
  }
  std::uint64_t population(const Grid& grid) override { return inner().population(grid); }
  std::optional<Rect> bounds(const Grid& grid) override { return inner().bounds(grid); }
  std::uint64_t hash(const Grid& grid) override { return inner().hash(grid); }
  bool equal(const Grid& a, const Grid& b) override { return inner().equal(a, b); }
  std::shared_ptr<const Frame> sample(const Grid& grid, Topology topology, const Viewport& viewport,
                                      const Frame* previous, int fade) override {
    ++frames_sampled;
    return inner().sample(grid, topology, viewport, previous, fade);
  }
  SearchResult search(const Grid& grid, Topology topology, Size window,
                      std::span<const Probe> probes, std::size_t top,
                      const Progress& progress) override {
    return inner().search(grid, topology, window, probes, top, progress);
  }
  std::unique_ptr<Stepper> make_stepper(const Rule& rule, Size size, Topology topology) override {
    return std::make_unique<FragileStepper>(*this, inner().make_stepper(rule, size, topology));
  }

 private:
  struct FragileStepper final : Stepper {
    FragileEngine& engine;
    std::unique_ptr<Stepper> inner;

    FragileStepper(FragileEngine& its_engine, std::unique_ptr<Stepper> its_inner)
        : engine(its_engine), inner(std::move(its_inner)) {}
    bool ready() override { return !engine.compiling && inner->ready(); }
    [[nodiscard]] std::uint64_t stride() const override { return inner->stride(); }
    void step(Grid& cells, Grid& spare, std::uint64_t generation, std::uint64_t count) override {
      engine.inner();
      inner->step(cells, spare, generation, count);
      engine.generations_stepped += count;
    }
  };

  Engine& inner() {
    if (--calls_to_fault < 0) throw EngineFault("the card fell off the bus");
    return inner_;
  }

  void require_room(Size size, int planes) const {
    if (Grid::bytes_for(size, planes) > free_memory()) throw OutOfMemory("not enough test memory");
  }

  Grid counted(Grid grid) {
    const auto owner = std::make_shared<Grid>(std::move(grid));
    const auto bytes = static_cast<std::int64_t>(owner->bytes());
    bytes_in_use += bytes;
    ++grids_made;
    const auto release = [this, bytes, kept = owner](void*) mutable {
      kept.reset();
      bytes_in_use -= bytes;
    };
    return {owner->size(), owner->planes(), EngineMemory(owner->data_to_write(), release)};
  }

  Engine& inner_;
  EngineInfo info_{"fragile", "a test's"};
};

}  // namespace toruslife::testing_support
