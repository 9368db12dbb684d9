// All of an Engine but stepping, written once over a Backend (see backend.hpp).
#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <tuple>
#include <utility>

#include "core/engine.hpp"
#include "kernels/ops/backend.hpp"
#include "kernels/ops/edit_ops.hpp"
#include "kernels/ops/grid_errors.hpp"
#include "kernels/ops/measure_ops.hpp"
#include "kernels/ops/sample_op.hpp"
#include "kernels/ops/search.hpp"

namespace toruslife {

template <class Backend>
class BasicFrame final : public Frame {
 public:
  BasicFrame(Backend& backend, const Viewport& viewport)
      : backend_(backend), viewport_(viewport), memory_(backend.allocate(bytes() + 1)) {}

  [[nodiscard]] const Viewport& viewport() const override { return viewport_; }
  void copy_to_host(std::span<Sample> to) const override {
    backend_.read(to.data(), samples(), bytes());
  }
  [[nodiscard]] const Sample* on_device() const override {
    return Backend::kOnDevice ? samples() : nullptr;
  }
  [[nodiscard]] Sample* samples() const { return static_cast<Sample*>(memory_.get()); }

 private:
  [[nodiscard]] std::size_t bytes() const {
    return sizeof(Sample) * viewport_.width * viewport_.height;
  }

  Backend& backend_;
  Viewport viewport_;
  EngineMemory memory_;
};

template <class Backend>
class BasicEngine : public Engine {
  using Layout = typename Backend::Layout;
  using View = GridView<Layout>;
  using LatticeKey = std::tuple<Viewport, Size, Topology>;

 public:
  template <class... Arguments>
  explicit BasicEngine(Arguments&&... arguments)
      : backend_(std::forward<Arguments>(arguments)...) {}

  [[nodiscard]] std::uint64_t free_memory() const override { return backend_.free_memory(); }

  Grid make_grid(Size size, int planes) override {
    require_valid_size(size);
    return {size, planes, backend_.allocate(Grid::bytes_for(size, planes))};
  }

  Grid upload(const Bitmap& cells) override {
    Grid grid = make_grid(cells.size(), cells.planes());
    const View view = View::to_write(grid);
    backend_.write(view.data, cells.words().data(), grid.bytes());
    convert<LinearLayout, Layout>(view);
    return grid;
  }

  Bitmap download(const Grid& grid, Rect region) override {
    Bitmap cells(region.size(), grid.planes());
    if (cells.words().empty()) return cells;
    Grid part = make_grid(region.size(), grid.planes());
    paste(part, {}, grid, region, Blend::Copy, kMaxStates);
    convert<Layout, LinearLayout>(View::to_write(part));
    backend_.read(cells.words().data(), part.data(), part.bytes());
    return cells;
  }

  void copy(Grid& to, const Grid& from) override {
    backend_.copy(to.data_to_write(), from.data(), from.bytes());
  }

  void paste(Grid& to, Point at, const Grid& from, Rect region, Blend blend, int states) override {
    const View view = View::to_write(to);
    states = std::min(states, 1 << to.planes());
    for_each_strip(to.size(), rect_at(at, region.size()), [&](Strip strip, std::int64_t skipped) {
      const Point source{region.x + skipped, region.y};
      return PasteOp<Layout>{view, strip, View::to_read(from), source, blend, states};
    });
  }

  void fill(Grid& grid, Rect region, const Fill& fill) override {
    const View view = View::to_write(grid);
    const auto density = static_cast<std::uint32_t>(
        std::lround(std::ldexp(std::clamp(fill.density, 0.0, 1.0), FillOp<Layout>::kDensityBits)));
    for_each_strip(grid.size(), region, [&](Strip strip, std::int64_t /*skipped*/) {
      return FillOp<Layout>{view, strip, fill.kind, scramble(fill.seed + kCounterStep), density};
    });
  }

  void orient(Grid& to, const Grid& from, Orientation orientation) override {
    const View view = View::to_write(to);
    if (orientation.transpose) {
      backend_.for_each(ceil_div(view.height, TransposeOp<Layout>::kBand), view.groups,
                        TransposeOp<Layout>{view, View::to_read(from), orientation});
    } else {
      backend_.for_each(view.groups, view.height,
                        FlipOp<Layout>{view, View::to_read(from), orientation});
    }
  }

  std::uint64_t population(const Grid& grid) override { return measure<PopulationOp>(grid); }
  std::uint64_t hash(const Grid& grid) override { return measure<HashOp>(grid); }
  bool equal(const Grid& a, const Grid& b) override { return measure<DifferenceOp>(a, b) == 0; }

  std::optional<Rect> bounds(const Grid& grid) override {
    const Extent extent = measure<ExtentOp>(grid);
    if (extent.right < extent.left) return std::nullopt;
    return Rect{extent.left, extent.top, extent.right - extent.left + 1,
                extent.bottom - extent.top + 1};
  }

  std::shared_ptr<const Frame> sample(const Grid& grid, Topology topology, const Viewport& viewport,
                                      const Frame* previous, int fade) override {
    const LatticeKey key{viewport, grid.size(), topology};
    if (key != lattice_key_) {
      lattice_key_.reset();
      const Lattice<Layout> lattice(viewport, grid.size(), topology);
      lattice_runs_ = copy_to_engine(backend_, std::span(lattice.runs));
      lattice_lines_ = copy_to_engine(backend_, std::span(lattice.lines));
      lattice_key_ = key;
    }
    const auto* columns = static_cast<const SampleLine*>(lattice_lines_.get());

    EarlierSamples earlier;
    const auto* ours = dynamic_cast<const BasicFrame<Backend>*>(previous);
    if (ours != nullptr && ours->viewport().pitch == viewport.pitch) {
      const Viewport& old = ours->viewport();
      earlier = {ours->samples(), viewport.x - old.x, viewport.y - old.y,
                 old.width,       old.height,         fade};
    }
    auto frame = std::make_shared<BasicFrame<Backend>>(backend_, viewport);
    backend_.for_each(viewport.width, viewport.height,
                      SampleOp<Layout>{View::to_read(grid), topology,
                                       static_cast<const GroupRun*>(lattice_runs_.get()), columns,
                                       columns + viewport.width, viewport.count_neighbours, earlier,
                                       frame->samples(), viewport.width});
    return frame;
  }

  SearchResult search(const Grid& grid, Topology topology, Size window,
                      std::span<const Probe> probes, std::size_t top,
                      const Progress& progress) override {
    return Search<Backend>(backend_, grid, topology, window, probes, top).run(progress);
  }

 protected:
  Backend& backend() { return backend_; }

 private:
  template <class From, class To>
  void convert(const View& view) {
    if constexpr (!std::is_same_v<From, To>) {
      backend_.for_each(view.groups * view.height * view.planes, 1, ConvertOp<From, To>{view.data});
    }
  }

  template <template <class> class Op, class... Others>
  auto measure(const Grid& grid, const Others&... others) {
    const View view = View::to_read(grid);
    return backend_.reduce(view.groups, view.height, Op<Layout>{view, View::to_read(others)...});
  }

  /// Runs make_op(strip, columns skipped) on each side of the seam: one after the other, as both
  /// sides can touch one group.
  template <class MakeOp>
  void for_each_strip(Size grid, Rect region, const MakeOp& make_op) {
    const std::int64_t top = wrap(region.y, grid.height);
    const std::int64_t width = std::min(region.width, grid.width);
    for (std::int64_t skipped = 0; skipped < width;) {
      const std::int64_t begin = wrap(region.x + skipped, grid.width);
      const Strip strip{begin, std::min(begin + width - skipped, grid.width), top};
      backend_.for_each(strip.groups(), std::min(region.height, grid.height),
                        make_op(strip, skipped));
      skipped += strip.end - begin;
    }
  }

  Backend backend_;
  // Kept from frame to frame while the view stands still.
  std::optional<LatticeKey> lattice_key_;
  EngineMemory lattice_runs_;
  EngineMemory lattice_lines_;
};

}  // namespace toruslife
