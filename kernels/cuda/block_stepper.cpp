// The stepper for 3x3 rules. A crowded grid stays in tiles on the chip, or streams through it if it
// does not fit. While a large grid is not crowded, only its occupied tiles are stepped.
#include <algorithm>
#include <optional>
#include <variant>

#include "kernels/cuda/active_tiles.hpp"
#include "kernels/cuda/kernel_source.hpp"
#include "kernels/cuda/resident_tiles.hpp"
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

class BlockStepper final : public Stepper {
 public:
  BlockStepper(const Workshop& workshop, BlockProgram program, Size size)
      : program_(std::move(program)),
        sparse_shape_(sparse_tiles(program_)),
        dense_stride_(stream_stages(program_)),
        multiprocessors_(workshop.device.card().multiprocessors),
        sweeper_(workshop.device, size, program_.planes, program_.topology, kMostGenerations),
        tile_kernel_(workshop.kernels.request(tile_source(program_, size))),
        look_interval_(kUpdatesBetweenLooks / (size.width * size.height) + kFewestBetweenLooks) {
    const Card& card = workshop.device.card();
    const std::optional<ResidentPlan> plan = plan_resident(program_, size, card);
    if (plan) {
      dense_kernel_ = workshop.kernels.request(resident_source(program_, size, plan->shape));
      dense_stride_ = shortest_resident_run(program_);
      dense_.emplace<ResidentTiles>(workshop.device, program_, *plan);
    } else {
      dense_kernel_ = workshop.kernels.request(stream_source(program_, size, dense_stride_));
      dense_ = plan_stream(program_, sweeper_.layout(), card);
    }
    if (!plan || worth_skipping_empty_space(program_, plan->shape)) {
      const Tiles tiles = plan_tiles(sweeper_.layout(), sparse_shape_);
      active_.emplace(workshop.device, std::uint64_t{tiles.across} * tiles.down);
    }
  }

  bool ready() override { return tile_kernel_->ready(); }
  void reach_full_speed() override { static_cast<void>(dense_kernel_->entry()); }
  [[nodiscard]] std::uint64_t stride() const override {
    return sparse_ ? sparse_shape_.halo : dense_stride_;
  }

  void step(Grid& cells, Grid& spare, std::uint64_t generation, std::uint64_t count) override {
    if (cells.revision() != cells_revision_ || (sparse_ && spare.revision() != spare_revision_)) {
      sparse_ = false;
      until_look_ = 0;
    }
    for (Run run{cells, spare, generation, count}; run.left > 0;) {
      if (active_ && sparse_) {
        step_sparse(run, *active_);
      } else if (until_look_ <= 0) {
        until_look_ = look_interval_;
        if (active_) look_for_empty_space(run, *active_);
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

  /// One launch, of as many generations as the shape and `most` allow.
  void launch_tiles(Run& run, const TileShape& shape, std::uint64_t most,
                    const TileLists& lists = {}) {
    const EntryPoint& kernel = tile_kernel_->entry();
    const Tiles tiles = plan_tiles(sweeper_.layout(), shape);
    LaunchShape launch = tile_launch(program_, shape, tiles.across * tiles.down);
    if (lists.tiles != nullptr) launch.blocks = kernel.resident_blocks(launch) * multiprocessors_;
    const int generations = static_cast<int>(std::min<std::uint64_t>(shape.halo, most));
    kernel.launch(launch, sweeper_.next_for_tiles(run.cells, run.spare), tiles, lists,
                  static_cast<int>(run.generation % 2), generations);
    run.count(generations);
  }

  void look_for_empty_space(Run& run, ActiveTiles& active) {
    if (share_of_patches_occupied(run.cells, active.scratch()) > kSparseShare) return;
    launch_tiles(run, sparse_shape_, 1, active.start());
    sparse_ = active.share() < kSparseShare;
  }

  void step_sparse(Run& run, ActiveTiles& active) {
    for (int launch = 0; launch < kLaunchesBetweenCounts && run.left > 0; ++launch) {
      launch_tiles(run, sparse_shape_, run.left, active.next());
    }
    sparse_ = active.share() < kSparseShare;
  }

  void step_dense(Run& run) {
    const std::uint64_t start = run.generation;
    const bool in_phase = start % program_.phases() == 0;
    // The dense kernel takes longer to compile, and tiles stand in for it meanwhile.
    if (in_phase && run.left >= static_cast<std::uint64_t>(dense_stride_) &&
        dense_kernel_->ready()) {
      std::visit([&](auto& way) { launch_dense(run, way); }, dense_);
    } else {
      const int generations =
          in_phase ? static_cast<int>(std::min<std::uint64_t>(run.left, dense_stride_)) : 1;
      launch_tiles(run, remainder_tiles(program_, generations), generations);
      if (run.left > 0) Device::wait();  // Or all the rest would be queued the same way.
    }
    until_look_ -= static_cast<std::int64_t>(run.generation - start);
  }

  void launch_dense(Run& run, const BandPlan& plan) {
    dense_kernel_->entry().launch({plan.blocks, kBandThreads},
                                  sweeper_.next_for_bands(run.cells, run.spare, dense_stride_),
                                  plan.bands);
    run.count(dense_stride_);
  }

  void launch_dense(Run& run, ResidentTiles& tiles) {
    const std::uint64_t generations =
        std::min<std::uint64_t>(run.left, std::min(look_interval_, ResidentTiles::kLongestLaunch));
    tiles.step(dense_kernel_->entry(), run.cells, static_cast<int>(generations));
    run.count(generations);
  }

  BlockProgram program_;
  TileShape sparse_shape_;
  int dense_stride_;  // The stream kernel's generations, or the fewest for the resident one.
  int multiprocessors_;
  Sweeper sweeper_;
  std::shared_ptr<const Kernel> tile_kernel_;
  std::shared_ptr<const Kernel> dense_kernel_;  // The one that `dense_` is for.
  std::variant<BandPlan, ResidentTiles> dense_;

  std::optional<ActiveTiles> active_;  // Unless the whole grid is nearly as quick to step.
  std::int64_t look_interval_;         // In generations.
  std::int64_t until_look_ = 0;        // Likewise.
  bool sparse_ = false;                // Whether `active_` holds for the grids of these revisions:
  std::uint64_t cells_revision_ = 0;
  std::uint64_t spare_revision_ = 0;
};

}  // namespace

std::unique_ptr<Stepper> make_stepper(const Workshop& workshop, const BlockRule& rule, int states,
                                      Size size, Topology topology) {
  return std::make_unique<BlockStepper>(workshop, BlockProgram(rule, states, topology), size);
}

}  // namespace toruslife::cuda
