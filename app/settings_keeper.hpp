#pragma once

#include <filesystem>
#include <string>

#include "core/storage/settings.hpp"
#include "ui/context.hpp"

namespace toruslife {

/// Loads the settings, and saves them when they have changed.
class SettingsKeeper {
 public:
  explicit SettingsKeeper(std::filesystem::path file);

  [[nodiscard]] Settings& settings() { return loaded_.settings; }
  /// For the user, if the file could not be used.
  [[nodiscard]] const std::string& notice() const { return loaded_.notice; }

  /// Tells the user of the first failure, and of no more.
  void save_changes(Context& context);

 private:
  std::filesystem::path file_;
  LoadedSettings loaded_;
  Settings saved_;
  bool failed_ = false;
};

}  // namespace toruslife
