// A feature's part of the interface. To add one: derive from Panel in ui/panels/, add its actions
// to Context::actions in the constructor, and give it a line in ui/panels.cpp.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "ui/context.hpp"

namespace toruslife {

class CanvasPainter;

/// Only the draw functions may call ImGui: all the rest works with no display.
class Panel {
 public:
  virtual ~Panel() = default;

  /// Called before each frame, also while the panel is out of sight.
  virtual void update() {}
  /// Whether it has a section in the sidebar just now.
  [[nodiscard]] virtual bool has_section() const { return true; }
  /// Its controls, under its title, about 290 points wide. The page scrolls.
  virtual void draw() = 0;
  /// Marks on the cells, in each frame.
  virtual void draw_overlay(const CanvasPainter& /*canvas*/) {}
  /// Popups and modal dialogs, in each frame. While one is open, keys go to it and not to actions.
  virtual void draw_dialogs() {}
  /// A file was dropped on the window. True if this panel took it.
  virtual bool take_file(const std::filesystem::path& /*path*/) { return false; }
};

struct PlacedPanel {
  Tab tab;
  std::string title;
  std::unique_ptr<Panel> panel;
};

/// Every panel, in order down each tab.
std::vector<PlacedPanel> make_panels(Context& context);

}  // namespace toruslife
