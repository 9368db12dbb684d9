#pragma once

#include <filesystem>
#include <memory>

#include "core/engine.hpp"
#include "core/rules/rule.hpp"
#include "kernels/cuda/device.hpp"
#include "kernels/cuda/kernel_cache.hpp"

namespace toruslife::cuda {

/// What a stepper is made with. Both outlive it.
struct Workshop {
  const Device& device;
  KernelCache& kernels;
};

std::unique_ptr<Stepper> make_stepper(const Workshop& workshop, const BlockRule& rule, int states,
                                      Size size, Topology topology);
std::unique_ptr<Stepper> make_stepper(const Workshop& workshop, const RangeRule& rule, int states,
                                      Size size, Topology topology);

}  // namespace toruslife::cuda
