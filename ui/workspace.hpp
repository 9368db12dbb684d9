#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "ui/panel.hpp"

namespace toruslife {

/// The whole interface but its drawing: the context, every action and every panel. It needs no
/// display, so tests press its keys and move its pointer directly.
class Workspace {
 public:
  Workspace(Simulation& simulation, Desktop& desktop, Settings& settings);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  [[nodiscard]] Context& context() { return context_; }
  [[nodiscard]] std::span<const PlacedPanel> panels() const { return panels_; }

  /// The first half of a frame: moves the camera, sends strokes and asks for the view's samples.
  /// True if the answer is worth a short wait, as it shows something that the user just did.
  bool send(double seconds_since_last);
  /// The second: takes the latest snapshot and messages, and updates the panels.
  void receive();

  void drop_file(const std::filesystem::path& path);

  /// For a canvas at `canvas` in the window.
  [[nodiscard]] Scene scene(Rect canvas, double line_pixels) const;
  [[nodiscard]] std::string title() const;

 private:
  void show(Message message);
  void follow_world(const Snapshot* before);

  Context context_;
  std::vector<PlacedPanel> panels_;
};

}  // namespace toruslife
