#include "core/simulation/frame_source.hpp"

namespace toruslife {

bool FrameSource::is_stale(const World& world, const FrameRequest& request) const {
  if (request.viewport.width <= 0 || request.viewport.height <= 0) return false;
  return view_moved(request) || world.grid().revision() != revision_ ||
         world.topology() != topology_;
}

void FrameSource::sample(const std::shared_ptr<Engine>& engine, const World& world,
                         const FrameRequest& request) {
  // Trails fade as the world moves on, and not as the view does.
  const int fade = world.grid().revision() != revision_ ? request.fade : 0;
  served_ = request;
  revision_ = world.grid().revision();
  topology_ = world.topology();

  // After a fault, the display may hold a frame for longer than the simulation holds its engine.
  struct Owner {
    std::shared_ptr<Engine> engine;
    std::shared_ptr<const Frame> frame;
  };
  const Frame* previous = engine_ == engine.get() ? frame_.get() : nullptr;
  const auto owner = std::make_shared<Owner>(
      Owner{engine, engine->sample(world.grid(), topology_, request.viewport, previous, fade)});
  frame_ = {owner, owner->frame.get()};
  engine_ = engine.get();
}

}  // namespace toruslife
