// The real interface and simulation, with no window.
#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <utility>

#include "ui/workspace.hpp"

namespace toruslife::testing_support {

struct FakeDesktop final : Desktop {
  std::string text;
  bool full = false;
  bool closed = false;

  std::string clipboard() override { return text; }
  void set_clipboard(const std::string& new_text) override { text = new_text; }
  [[nodiscard]] bool full_screen() const override { return full; }
  void set_full_screen(bool new_full) override { full = new_full; }
  void close() override { closed = true; }
  void wake() override {}
};

struct Harness {
  FakeDesktop desktop;
  Settings settings;
  Engine& engine;
  Simulation simulation;
  Workspace workspace{simulation, desktop, settings};
  Context& context = workspace.context();

  /// The engine outlives it.
  Harness(Engine& its_engine, const Start& start, SimulationOptions options = {})
      : engine(its_engine),
        simulation(std::shared_ptr<Engine>(&engine, [](Engine*) {}), start, std::move(options)) {
    context.camera.set_canvas({640, 480});
    settle();
  }

  /// Plays frames until all that was asked for has been done, and the camera has arrived.
  void settle() {
    std::uint64_t calls = 0;
    do {
      context.camera.finish_moving();
      workspace.send(0);
      calls = simulation.calls();
      ASSERT_TRUE(simulation.wait());
      workspace.receive();
    } while (simulation.calls() != calls || context.camera.moving());
  }

  void press(std::string_view key) {
    context.actions.press(key);
    settle();
  }

  /// Puts the pointer in the middle of a cell, which may be in a repeat of the grid.
  void point_at(Point cell) {
    const Pixel corner = context.camera.pixel_of(cell);
    const double half = context.camera.scale() / 2;
    context.editor.move_pointer(Pixel{corner.x + half, corner.y + half});
  }

  void drag(Point from, Point to, Button button = Button::Left, bool shift = false) {
    point_at(from);
    context.editor.press(button, shift);
    point_at(to);
    context.editor.release(button);
    settle();
  }
  void click(Point cell, Button button = Button::Left, bool shift = false) {
    drag(cell, cell, button, shift);
  }

  [[nodiscard]] Bitmap cells() {
    Bitmap cells;
    simulation.run_job({"Reading", [&cells](const World& world, const Progress&) {
                          cells = world.engine().download(world.grid(), whole(world.size()));
                        }});
    simulation.wait();
    return cells;
  }
};

}  // namespace toruslife::testing_support
