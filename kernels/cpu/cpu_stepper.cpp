#include "kernels/cpu/cpu_stepper.hpp"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <array>
#include <bit>
#include <new>
#include <utility>

#include "core/error.hpp"
#include "kernels/cpu/region_kernel.hpp"
#include "kernels/cpu/tiling.hpp"

namespace toruslife {
namespace {

// Some tens of microseconds: less is not worth waking a thread for.
constexpr std::int64_t kFewestCellsToShare = 1 << 19;

/// With its halo it takes 300 KB for one plane, and so stays in a core's second-level cache.
Size large_tile(int states) {
  return {2048, 1024 / static_cast<int>(std::bit_width(static_cast<unsigned>(planes_for(states))))};
}

// Follows a stream of gliders far more closely, but spends a fifth more on halos where it is full.
constexpr Size kSmallTile{1024, 256};

std::int64_t area(const Boxes& boxes) {
  std::int64_t cells = 0;
  for (const Box& box : boxes) cells += box.rect.width * box.rect.height;
  return cells;
}

bool covers(Rect outer, Rect inner) {
  return outer.x <= inner.x && outer.x + outer.width >= inner.x + inner.width &&
         outer.y <= inner.y && outer.y + outer.height >= inner.y + inner.height;
}

/// Each pass advances only the boxes that occupied cells can reach, and leaves the rest empty.
class TiledStepper final : public Stepper {
 public:
  TiledStepper(const Rule& rule, Size size, Topology topology, tbb::task_arena& arena)
      : kernel_(std::visit([&](const auto& kind) { return make_region_kernel(kind, rule.states); },
                           rule.kind)),
        large_tiles_(size, topology, large_tile(rule.states), arena.max_concurrency()),
        small_tiles_(size, topology, kSmallTile, 1),
        cells_(size.width * size.height),
        topology_(topology),
        arena_(arena) {}

  bool ready() override { return kernel_->ready(); }
  [[nodiscard]] std::uint64_t stride() const override { return kernel_->longest_pass(); }

  void step(Grid& cells, Grid& spare, std::uint64_t generation, std::uint64_t count) override {
    const std::uint64_t start = cells.revision();
    try {
      if (count > 0) run_passes(cells, spare, generation, count);
    } catch (const std::bad_alloc&) {
      constexpr const char* kMessage = "Memory ran out while stepping. Try a smaller grid.";
      if (cells.revision() == start) throw OutOfMemory(kMessage);
      throw EngineFault(kMessage);  // The caller cannot tell which generation the cells show.
    }
  }

 private:
  struct Occupancy {
    std::uint64_t revision = 0;
    Boxes boxes;
  };

  void run_passes(Grid& cells, Grid& spare, std::uint64_t generation, std::uint64_t count) {
    Boxes occupied = recall_or_survey(cells);
    Boxes stale = recall_or_survey(spare);
    while (count > 0 && !(occupied.empty() && kernel_->keeps_empty_space())) {
      const std::uint64_t length = std::min(count, stride());
      const Pass pass{HostView::to_read(cells), HostView::to_write(spare), topology_, generation,
                      static_cast<int>(length)};
      Boxes next = run(pass, occupied, stale);
      stale = std::exchange(occupied, std::move(next));
      std::swap(cells, spare);
      generation += length;
      count -= length;
    }
    known_ = {{{cells.revision(), std::move(occupied)}, {spare.revision(), std::move(stale)}}};
  }

  /// Returns what is occupied afterwards. `stale` is what the pass's target holds beforehand.
  Boxes run(const Pass& pass, const Boxes& occupied, Boxes& stale) {
    Boxes jobs = plan_jobs(occupied, pass.count);
    std::erase_if(stale, [&](const Box& box) {
      const auto job = std::ranges::lower_bound(jobs, box.tile, {}, &Box::tile);
      return job != jobs.end() && covers(job->rect, box.rect);
    });
    for_each(stale, 1, [&](const Box& box) { clear_box(pass.to, box.rect); });
    for_each(jobs, pass.count * kernel_->range(), [&](Box& job) {
      kernel_->advance(pass, job.rect);
      job.rect = occupied_part(pass.to, job.rect);
    });
    return without_empty(std::move(jobs));
  }

  [[nodiscard]] Boxes plan_jobs(const Boxes& occupied, int generations) const {
    if (!kernel_->keeps_empty_space()) return large_tiles_.whole_tiles();
    const int halo = kernel_->range() * generations;
    const bool sparse = area(occupied) < cells_ / 8 && halo <= kSmallTile.height / 8;
    return (sparse ? small_tiles_ : large_tiles_).grow(occupied, halo);
  }

  Boxes recall_or_survey(const Grid& grid) {
    for (Occupancy& known : known_) {
      if (known.revision == grid.revision()) return std::exchange(known, {}).boxes;
    }
    const HostView view = HostView::to_read(grid);
    Boxes boxes = large_tiles_.whole_tiles();
    for_each(boxes, 1, [&](Box& box) { box.rect = occupied_part(view, box.rect); });
    return without_empty(std::move(boxes));
  }

  static Boxes without_empty(Boxes boxes) {
    std::erase_if(boxes, [](const Box& box) { return box.rect.height == 0; });
    return boxes;
  }

  /// `weight` is roughly how many times the work visits each cell.
  template <class Work>
  void for_each(Boxes& boxes, int weight, const Work& work) {
    if (boxes.size() < 2 || area(boxes) < kFewestCellsToShare / weight) {
      std::ranges::for_each(boxes, work);
      return;
    }
    arena_.execute([&] {
      tbb::parallel_for(std::size_t{0}, boxes.size(), [&](std::size_t at) { work(boxes[at]); });
    });
  }

  std::unique_ptr<RegionKernel> kernel_;
  Tiling large_tiles_;
  Tiling small_tiles_;
  std::int64_t cells_;
  Topology topology_;
  tbb::task_arena& arena_;
  std::array<Occupancy, 2> known_;  // Of the two grids, as the last step left them.
};

}  // namespace

std::unique_ptr<Stepper> make_cpu_stepper(const Rule& rule, Size size, Topology topology,
                                          tbb::task_arena& arena) {
  return std::make_unique<TiledStepper>(rule, size, topology, arena);
}

}  // namespace toruslife
