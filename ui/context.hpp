#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/simulation/simulation.hpp"
#include "core/storage/settings.hpp"
#include "render/camera.hpp"
#include "ui/actions.hpp"
#include "ui/desktop.hpp"
#include "ui/editor.hpp"
#include "ui/files/file_chooser.hpp"
#include "ui/frame_requests.hpp"
#include "ui/frame_stats.hpp"
#include "ui/messages.hpp"
#include "ui/playback.hpp"
#include "ui/preferences.hpp"

namespace toruslife {

/// What panels and actions share. It belongs to the interface's thread, and outlives them all.
struct Context {
  Simulation& simulation;
  Desktop& desktop;
  /// A panel may keep its own keys here: they are saved with the preferences.
  Settings& settings;

  /// Renewed at the start of each frame.
  std::shared_ptr<const Snapshot> snapshot = simulation.snapshot();
  Preferences preferences = Preferences::read(settings);
  Messages messages;
  Actions actions{[this](std::string text) { messages.error(std::move(text)); }};
  Camera camera;
  Playback playback{simulation, preferences};
  Editor editor{simulation, camera, preferences};
  FrameRequests frames{simulation};
  FrameStats stats;
  FileChooser file_chooser{desktop, settings, messages};

  /// The Seeding panel's seed and density. They follow each soup that starts a world.
  Soup soup = snapshot->world.soup.value_or(Soup{fresh_seed()});
  Symmetry symmetry = Symmetry::None;  // Of the soup that fills a selection.
  bool panels_hidden = false;
  bool help_shown = false;
  bool generation_wants_focus = false;
  bool quit_once_saved = false;

  /// Where the present world was last saved. A new world forgets it.
  struct SavedFile {
    std::string name;
    std::uint64_t generation = 0;
  };
  std::optional<SavedFile> saved_as;

  [[nodiscard]] const std::string& file_name() const {
    return saved_as ? saved_as->name : world().description->file_name;
  }
  [[nodiscard]] const WorldInfo& world() const { return snapshot->world; }
  [[nodiscard]] const Theme& theme() const { return *preferences.theme; }

  /// Whether the snapshot has yet to show the effect of a command.
  [[nodiscard]] bool lags() const { return snapshot->calls_done < frames.last_command(); }

  [[nodiscard]] bool shows_tab(Tab tab) const {
    return preferences.tab == tab && preferences.sidebar && !panels_hidden;
  }
  void show_tab(Tab tab) {
    preferences.tab = tab;
    preferences.sidebar = true;
    panels_hidden = false;
  }
};

}  // namespace toruslife
