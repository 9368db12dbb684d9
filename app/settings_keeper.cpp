#include "app/settings_keeper.hpp"

#include <utility>

#include "core/error.hpp"

namespace toruslife {

SettingsKeeper::SettingsKeeper(std::filesystem::path file)
    : file_(std::move(file)), loaded_(load_settings(file_)) {
  Preferences::read(settings()).write(settings());
  saved_ = settings();
}

void SettingsKeeper::save_changes(Context& context) {
  context.preferences.write(settings());
  if (settings() == saved_) return;
  saved_ = settings();
  try {
    save_settings(file_, saved_);
  } catch (const Error& error) {
    if (!std::exchange(failed_, true)) {
      context.messages.warn(std::string("Your settings will not be kept: ") + error.what());
    }
  }
}

}  // namespace toruslife
