#include "app/window.hpp"

#include <spdlog/spdlog.h>

#include <future>
#include <memory>

#include "app/frame_loop.hpp"
#include "app/sdl_window.hpp"
#include "app/settings_keeper.hpp"
#include "core/storage/folders.hpp"

namespace toruslife {
namespace {

std::unique_ptr<Simulation> make_simulation(const EngineOptions& engine, const Start& start,
                                            Waker& waker) {
  EngineOptions on_cpu = engine;
  on_cpu.choice = EngineChoice::Cpu;
  return std::make_unique<Simulation>(
      make_engine(engine), start,
      SimulationOptions{.wake = [&waker] { waker.wake(); },
                        .fallback = [on_cpu] { return make_engine(on_cpu); },
                        .autosave_folder = autosave_folder()});
}

}  // namespace

int run_window(const WindowOptions& options, const EngineOptions& engine, const WorldOptions& world,
               std::shared_ptr<const Pattern> pattern) {
  const FrameLog::Clock::time_point launch = FrameLog::Clock::now();
  Start start;
  try {
    start = plan_world(world, pattern);
    pattern.reset();
  } catch (const PatternTooLarge& error) {
    spdlog::warn("{}", error.what());  // Opening it again, below, asks the question.
  }
  const SdlVideo video;
  Waker waker;
  // CUDA and OpenGL each take a few tenths of a second to start, so they start side by side.
  auto starting = std::async(std::launch::async, [&, first = std::move(start)]() mutable {
    return make_simulation(engine, std::exchange(first, {}), waker);
  });
  SettingsKeeper settings(settings_file());
  const Preferences saved = Preferences::read(settings.settings());
  const double scale = options.scale.value_or(saved.scale);
  SdlWindow window(options.size, saved.window, scale, waker);
  const ImGuiSession imgui(window);
  window.set_scale(scale);
  const std::unique_ptr<Simulation> simulation = starting.get();

  Workspace workspace(*simulation, window, settings.settings());
  Context& context = workspace.context();
  if (!settings.notice().empty()) context.messages.warn(settings.notice());
  context.playback.override_speed(options.speed.value_or(saved.speed));
  context.playback.set_running(!options.paused && !pattern);
  if (pattern) simulation->open(std::move(pattern), world);

  FrameLoop(window, workspace, settings, options, launch).run();
  return 0;
}

}  // namespace toruslife
