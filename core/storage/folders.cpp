#include "core/storage/folders.hpp"

#include <cstdlib>

namespace toruslife {
namespace {

namespace fs = std::filesystem;

/// The specification says to ignore a relative path.
fs::path absolute_path_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && value[0] == '/' ? value : "";
}

fs::path xdg_path(const char* variable, const char* under_home, const char* name) {
  fs::path base = absolute_path_in(variable);
  const fs::path home = absolute_path_in("HOME");
  if (base.empty() && !home.empty()) base = home / under_home;
  return base.empty() ? base : base / "toruslife" / name;
}

}  // namespace

fs::path settings_file() {
  return xdg_path("XDG_CONFIG_HOME", ".config", "settings.toml");
}

fs::path autosave_folder() {
  return xdg_path("XDG_STATE_HOME", ".local/state", "autosave");
}

fs::path kernel_cache_folder() {
  return xdg_path("XDG_CACHE_HOME", ".cache", "kernels");
}

fs::path set_aside(const fs::path& file) {
  fs::path aside = file;
  aside += ".damaged";
  std::error_code failure;
  fs::rename(file, aside, failure);
  return failure ? file : aside;
}

}  // namespace toruslife
