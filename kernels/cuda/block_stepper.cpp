// Steppers for 3x3 rules. A small grid stays in tiles on the chip. So does a large one while it is
// crowded, or it streams through if it does not fit; while it is not crowded, only its occupied
// tiles are stepped.
#include <algorithm>
#include <optional>

#include "kernels/cuda/active_tiles.hpp"
#include "kernels/cuda/kernel_source.hpp"
#include "kernels/cuda/step_support.hpp"
#include "kernels/cuda/steppers.hpp"
#include "kernels/cuda/sweeper.hpp"

namespace toruslife::cuda {
namespace {

/// One call of step(), as far as it has come.
struct Run {
  Grid& cells;
  Grid& spare;
  std::uint64_t generation;
  std::uint64_t left;

  void count(std::uint64_t done) {
    generation += done;
    left -= done;
  }
};

/// What both steppers have: the rule, the sweep and a tile kernel that compiles quickly.
class BlockStepper : public Stepper {
 public:
  bool ready() override { return tile_kernel_->ready(); }

 protected:
  BlockStepper(const Workshop& workshop, BlockProgram program, Size size, const TileShape& shape)
      : program_(std::move(program)),
        shape_(shape),
        multiprocessors_(workshop.device.card().multiprocessors),
        sweeper_(workshop.device, size, program_.planes, program_.topology, kMostGenerations),
        tile_kernel_(workshop.kernels.request(tile_source(program_, size, shape.rows_per_thread))) {
  }

  /// One launch, of as many generations as the shape and `most` allow.
  void launch_tiles(Run& run, const Kernel& kernel, const TileShape& shape, std::uint64_t most,
                    const TileLists& lists = {}) {
    const Tiles tiles = plan_tiles(sweeper_.layout(), shape);
    LaunchShape launch{tiles.across * tiles.down, dim3(shape.lanes, shape.threads / shape.lanes),
                       static_cast<unsigned>(tile_shared_bytes(program_, shape.threads))};
    if (lists.tiles != nullptr) {
      launch.blocks = kernel.entry().resident_blocks(launch) * multiprocessors_;
    }
    const int generations = static_cast<int>(std::min<std::uint64_t>(shape.halo, most));
    // Tiles that are not listed leave their part of the seam as it was two launches ago.
    const int stepped_ghost_cells = lists.tiles != nullptr ? 0 : kMostGenerations;
    kernel.entry().launch(launch,
                          sweeper_.next(run.cells, run.spare, generations, stepped_ghost_cells),
                          tiles, lists, static_cast<int>(run.generation % 2), generations);
    run.count(generations);
  }

  /// One launch in place of a faster kernel, which may still be compiling.
  void stand_in(Run& run, const TileShape& shape) {
    launch_tiles(run, *tile_kernel_, shape, run.left);
    if (run.left > 0) Device::wait();  // Or all the rest would be queued the same way.
  }

  BlockProgram program_;
  TileShape shape_;
  int multiprocessors_;
  Sweeper sweeper_;
  std::shared_ptr<const Kernel> tile_kernel_;
};

class SmallGridStepper final : public BlockStepper {
 public:
  SmallGridStepper(const Workshop& workshop, const BlockProgram& program, Size size,
                   const TileShape& shape)
      : BlockStepper(workshop, program, size, stand_in_tiles(program, shape)),
        best_shape_(shape),
        best_kernel_(workshop.kernels.request(tile_source(program, size, shape.rows_per_thread))) {}

  void reach_full_speed() override { static_cast<void>(best_kernel_->entry()); }
  [[nodiscard]] std::uint64_t stride() const override { return best_shape_.halo; }

  void step(Grid& cells, Grid& spare, std::uint64_t generation, std::uint64_t count) override {
    for (Run run{cells, spare, generation, count}; run.left > 0;) {
      if (best_kernel_->ready()) {
        launch_tiles(run, *best_kernel_, best_shape_, run.left);
      } else {
        stand_in(run, shape_);
      }
    }
    Device::wait();
  }

 private:
  TileShape best_shape_;
  std::shared_ptr<const Kernel> best_kernel_;
};

class LargeGridStepper final : public BlockStepper {
 public:
  LargeGridStepper(const Workshop& workshop, const BlockProgram& program, Size size,
                   const std::optional<TileShape>& on_chip)
      : BlockStepper(workshop, program, size, sparse_tiles(program)),
        on_chip_(on_chip),
        stages_(stream_stages(program)),
        stream_plan_(plan_stream(program, sweeper_.layout(), workshop.device.card())),
        dense_kernel_(
            workshop.kernels.request(on_chip ? tile_source(program, size, on_chip->rows_per_thread)
                                             : stream_source(program, size, stages_))),
        active_(workshop.device, tile_count(plan_tiles(sweeper_.layout(), shape_))),
        look_interval_(
            ceil_div(kUpdatesBetweenLooks / (size.width * size.height) + kFewestBetweenLooks,
                     stages_) *
            stages_) {}

  void reach_full_speed() override { static_cast<void>(dense_kernel_->entry()); }
  [[nodiscard]] std::uint64_t stride() const override {
    if (sparse_) return shape_.halo;
    return on_chip_ ? on_chip_->halo : stages_;
  }

  void step(Grid& cells, Grid& spare, std::uint64_t generation, std::uint64_t count) override {
    if (cells.revision() != cells_revision_ || (sparse_ && spare.revision() != spare_revision_)) {
      sparse_ = false;
      until_look_ = 0;
    }
    for (Run run{cells, spare, generation, count}; run.left > 0;) {
      if (sparse_) {
        step_sparse(run);
      } else if (until_look_ <= 0) {
        look_for_empty_space(run);
      } else {
        step_dense(run);
      }
    }
    Device::wait();
    cells_revision_ = cells.revision();
    spare_revision_ = spare.revision();
  }

 private:
  // A tile costs about three times what its cells cost when they stream.
  static constexpr double kSparseShare = 0.3;
  // A look stalls the stream for some 20 microseconds, or at worst for a few generations.
  static constexpr std::int64_t kUpdatesBetweenLooks = std::int64_t{1} << 38;
  static constexpr std::int64_t kFewestBetweenLooks = 512;
  static constexpr int kLaunchesBetweenCounts = 16;

  static std::uint64_t tile_count(const Tiles& tiles) {
    return std::uint64_t{tiles.across} * tiles.down;
  }

  void look_for_empty_space(Run& run) {
    until_look_ = look_interval_;
    if (share_of_patches_occupied(run.cells, active_.scratch()) > kSparseShare) return;
    launch_tiles(run, *tile_kernel_, shape_, 1, active_.start());
    sparse_ = active_.share() < kSparseShare;
  }

  void step_sparse(Run& run) {
    for (int launch = 0; launch < kLaunchesBetweenCounts && run.left > 0; ++launch) {
      launch_tiles(run, *tile_kernel_, shape_, run.left, active_.next());
    }
    sparse_ = active_.share() < kSparseShare;
  }

  void step_dense(Run& run) {
    const bool compiled = dense_kernel_->ready();
    if (compiled && on_chip_) {
      until_look_ -= static_cast<std::int64_t>(std::min<std::uint64_t>(on_chip_->halo, run.left));
      return launch_tiles(run, *dense_kernel_, *on_chip_, run.left);
    }
    const bool in_phase = run.generation % program_.phases() == 0;
    // The dense kernel takes twice as long to compile, and short tiles stand in for it meanwhile.
    if (!in_phase || run.left < static_cast<std::uint64_t>(stages_) || !compiled) {
      const int generations =
          in_phase ? static_cast<int>(std::min<std::uint64_t>(run.left, stages_)) : 1;
      stand_in(run, remainder_tiles(program_, generations));
      until_look_ -= generations;
      return;
    }
    const LaunchShape shape{stream_plan_.blocks, kBandThreads};
    for (; run.left >= static_cast<std::uint64_t>(stages_) && until_look_ > 0;
         until_look_ -= stages_) {
      dense_kernel_->entry().launch(shape, sweeper_.next(run.cells, run.spare, stages_),
                                    stream_plan_.bands);
      run.count(stages_);
    }
  }

  std::optional<TileShape> on_chip_;
  int stages_;
  BandPlan stream_plan_;
  std::shared_ptr<const Kernel> dense_kernel_;  // For `on_chip_`, or else the stream kernel.
  ActiveTiles active_;
  std::int64_t look_interval_;   // In generations.
  std::int64_t until_look_ = 0;  // Likewise.
  bool sparse_ = false;          // Whether `active_` holds for the grids of these revisions:
  std::uint64_t cells_revision_ = 0;
  std::uint64_t spare_revision_ = 0;
};

}  // namespace

std::unique_ptr<Stepper> make_stepper(const Workshop& workshop, const BlockRule& rule, int states,
                                      Size size, Topology topology) {
  const BlockProgram program(rule, states, topology);
  const Sweep sweep = plan_sweep(size, kMostGenerations);
  const std::optional<TileShape> shape = small_grid_tiles(program, sweep, workshop.device.card());
  if (shape && !worth_skipping_empty_space(program, *shape)) {
    return std::make_unique<SmallGridStepper>(workshop, program, size, *shape);
  }
  return std::make_unique<LargeGridStepper>(workshop, program, size, shape);
}

}  // namespace toruslife::cuda
