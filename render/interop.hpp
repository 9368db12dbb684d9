// Copies samples from CUDA memory into an OpenGL texture without passing through the host.
#pragma once

#include <memory>

#include "core/frame.hpp"

namespace toruslife {

/// Belongs to the OpenGL thread. Destroy it before its texture is resized or deleted.
class Interop {
 public:
  virtual ~Interop() = default;
  /// Queues the copy to the texture's top left corner; OpenGL's later commands wait for it. Keeps
  /// the frame until the next call. Throws Error if CUDA refuses.
  virtual void copy(std::shared_ptr<const Frame> frame) = 0;
};

/// Registers an RGBA8 texture with the GPU that holds `samples`. Throws Error if CUDA refuses, as
/// it does when another GPU drives the display.
std::unique_ptr<Interop> make_interop(unsigned texture, const Sample* samples);

}  // namespace toruslife
