#include "ui/actions.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>

#include "core/error.hpp"

namespace toruslife {

void Actions::add(Action action) {
  if (find(action.id) != nullptr) throw std::logic_error("two actions are called " + action.id);
  for (const std::string& key : action.keys) {
    if (with_key(key) != nullptr) throw std::logic_error("two actions have the key " + key);
  }
  actions_.push_back(std::move(action));
}

const Action* Actions::find(std::string_view id) const {
  const auto found = std::ranges::find(actions_, id, &Action::id);
  return found == actions_.end() ? nullptr : &*found;
}

const Action& Actions::at(std::string_view id) const {
  const Action* action = find(id);
  if (action == nullptr) throw std::logic_error("no action is called " + std::string(id));
  return *action;
}

const Action* Actions::with_key(std::string_view key) const {
  for (const Action& action : actions_) {
    if (std::ranges::contains(action.keys, key)) return &action;
  }
  return nullptr;
}

void Actions::run(std::string_view id) const {
  const Action& action = at(id);
  try {
    if (action.is_enabled()) action.run();
  } catch (const Error& error) {
    report_(error.what());
  } catch (const std::bad_alloc&) {
    report_("There is not enough memory for that.");
  }
}

void Actions::press(std::string_view key, bool held) const {
  const Action* action = with_key(key);
  if (action != nullptr && (action->repeats || !held)) run(action->id);
}

}  // namespace toruslife
