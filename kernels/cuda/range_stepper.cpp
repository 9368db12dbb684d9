#include <algorithm>

#include "kernels/cuda/kernel_source.hpp"
#include "kernels/cuda/steppers.hpp"
#include "kernels/cuda/sweeper.hpp"

namespace toruslife::cuda {
namespace {

/// `interval` moved up by `shift`, for counts that are at most `cells`.
CountInterval spread_bits(Interval interval, int shift, int cells) {
  interval = {interval.min + shift, std::min(interval.max + shift, cells)};
  if (interval.min > interval.max) interval = {1, 0};
  CountInterval bits;
  for (int bit = 0; bit < kMaxCountBits; ++bit) {
    bits.first[bit] = (interval.min >> bit & 1) != 0 ? ~0U : 0;
    bits.last[bit] = (interval.max >> bit & 1) != 0 ? ~0U : 0;
  }
  return bits;
}

class RangeStepper final : public Stepper {
 public:
  RangeStepper(const Workshop& workshop, const RangeRule& rule, int states, Size size,
               Topology topology)
      : multiprocessors_(workshop.device.card().multiprocessors),
        range_(rule.range),
        sweeper_(workshop.device, size, planes_for(states), topology, rule.range),
        kernel_(workshop.kernels.request(range_source(rule, states, topology))),
        birth_(spread_bits(rule.birth, 0, neighbourhood_cells(rule))),
        // The kernel counts the middle cell, which is alive wherever survival matters.
        survival_(
            spread_bits(rule.survival, rule.counts_middle ? 0 : 1, neighbourhood_cells(rule))) {}

  bool ready() override { return kernel_->ready(); }
  [[nodiscard]] std::uint64_t stride() const override { return 1; }

  void step(Grid& cells, Grid& spare, std::uint64_t /*generation*/, std::uint64_t count) override {
    LaunchShape shape{.threads = kBandThreads};
    const BandPlan plan =
        plan_bands(sweeper_.layout(), kernel_->entry().resident_blocks(shape) * multiprocessors_);
    shape.blocks = plan.blocks;
    for (; count > 0; --count) {
      kernel_->entry().launch(shape, sweeper_.next_for_bands(cells, spare, range_), plan.bands,
                              birth_, survival_);
    }
    Device::wait();
  }

 private:
  int multiprocessors_;
  int range_;
  Sweeper sweeper_;
  std::shared_ptr<const Kernel> kernel_;
  CountInterval birth_;
  CountInterval survival_;
};

}  // namespace

std::unique_ptr<Stepper> make_stepper(const Workshop& workshop, const RangeRule& rule, int states,
                                      Size size, Topology topology) {
  return std::make_unique<RangeStepper>(workshop, rule, states, size, topology);
}

}  // namespace toruslife::cuda
