// The one table of what a user can do. Shortcuts, menus, buttons, tooltips and help all read it,
// and it needs no display.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace toruslife {

/// Where an action is listed. A menu shows its groups in this order, with lines between them.
enum class Group {
  New,  // The File menu.
  Open,
  Export,
  Quit,
  History,  // The Edit menu.
  Clipboard,
  Selection,
  Transform,
  Tools,
  Run,  // The Control menu.
  Speed,
  Rule,
  Analysis,
  Zoom,  // The View menu.
  Display,
  Help,      // The Help menu.
  Unlisted,  // Keys and buttons only.
};

struct Action {
  std::string id;  // Such as "file.open".
  Group group = Group::Unlisted;
  std::string label;
  const char* icon = "";  // From ui/icons.hpp.
  /// Such as "Ctrl+Shift+Z", "Enter", "F2", "R" or ">". Menus show the first.
  std::vector<std::string> keys;
  std::string help;  // One sentence, for the tooltip.
  std::function<void()> run;
  std::function<bool()> enabled;  // Always, if empty.
  std::function<bool()> checked;  // Set for a toggle or a choice.
  bool repeats = false;           // While its key is held.
  bool leaves_program = false;    // It opens one of the desktop's dialogs, or quits.

  [[nodiscard]] bool is_enabled() const { return !enabled || enabled(); }
  [[nodiscard]] bool is_checked() const { return checked && checked(); }
};

class Actions {
 public:
  /// `report` is given the message of any error that an action throws.
  explicit Actions(std::function<void(std::string)> report) : report_(std::move(report)) {}

  /// Throws std::logic_error if the id or one of the keys is taken.
  void add(Action action);

  [[nodiscard]] std::span<const Action> all() const { return actions_; }
  /// Null if there is none.
  [[nodiscard]] const Action* find(std::string_view id) const;
  [[nodiscard]] const Action* with_key(std::string_view key) const;
  /// Throws std::logic_error if there is none.
  [[nodiscard]] const Action& at(std::string_view id) const;

  /// Does nothing while the action is disabled.
  void run(std::string_view id) const;
  /// Runs the key's action, if it has one. `held` marks the keyboard's automatic repeats.
  void press(std::string_view key, bool held = false) const;

 private:
  std::function<void(std::string)> report_;
  std::vector<Action> actions_;
};

}  // namespace toruslife
