#include "render/frame_texture.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "core/error.hpp"

namespace toruslife {

void FrameTexture::upload(const std::shared_ptr<const Frame>& frame, Size canvas) {
  const Size size{frame->viewport().width, frame->viewport().height};
  if (size.width > texture_.size().width || size.height > texture_.size().height) {
    interop_.reset();
    // With room to spare, so that dragging the window's edge seldom registers it again.
    const auto roomy = [](std::int64_t a, std::int64_t b) { return std::max(a, b) + 64; };
    texture_.resize({roomy(size.width, canvas.width), roomy(size.height, canvas.height)});
  }
  if (!upload_on_device(frame)) {
    interop_.reset();
    host_samples_.resize(size.width * size.height);
    try {
      frame->copy_to_host(host_samples_);
    } catch (const EngineFault&) {
      return;  // The last picture stays until the simulation, which meets the fault too, recovers.
    }
    texture_.write(size, host_samples_.data());
  }
  viewport_ = frame->viewport();
}

bool FrameTexture::upload_on_device(const std::shared_ptr<const Frame>& frame) {
  if (!allow_interop_ || frame->on_device() == nullptr) return false;
  try {
    if (!interop_) interop_ = make_interop(texture_.id(), frame->on_device());
    interop_->copy(frame);
  } catch (const Error& refusal) {
    spdlog::warn("CUDA-GL interop was refused ({}); the view is copied through the host instead",
                 refusal.what());
    allow_interop_ = false;
  }
  return allow_interop_;
}

}  // namespace toruslife
