#include "kernels/cuda/stepper_factory.hpp"

#include "kernels/cuda/steppers.hpp"

namespace toruslife::cuda {

StepperFactory::StepperFactory(const Device& device, const std::filesystem::path& kernel_cache)
    : device_(device), kernels_(std::make_unique<KernelCache>(device.card(), kernel_cache)) {}

StepperFactory::~StepperFactory() = default;

std::unique_ptr<Stepper> StepperFactory::make(const Rule& rule, Size size, Topology topology) {
  const auto make_for = [&](const auto& kind) {
    return make_stepper({device_, *kernels_}, kind, rule.states, size, topology);
  };
  return std::visit(make_for, rule.kind);
}

}  // namespace toruslife::cuda
