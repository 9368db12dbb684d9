#pragma once

#include <memory>
#include <optional>

#include "core/world/plan.hpp"
#include "kernels/engines.hpp"

namespace toruslife {

/// What is absent comes from the settings.
struct WindowOptions {
  std::optional<Size> size;
  std::optional<double> speed;  // Generations a second, from 1 to infinity.
  std::optional<double> scale;  // Of the interface, from 0.5 to 4.
  bool paused = false;
  bool host_copy = false;  // Never use CUDA-GL interop.
};

/// Shows the pattern, or a soup if it is null, until the user quits. Returns the exit status.
/// Throws Error if there is no display or no OpenGL 3.3, and whatever making the engine or the
/// world throws; but a pattern that is too large for its grid is offered a larger one.
int run_window(const WindowOptions& options, const EngineOptions& engine, const WorldOptions& world,
               std::shared_ptr<const Pattern> pattern);

}  // namespace toruslife
