// The user's preferences, in a versioned TOML file. The interface chooses the keys.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <variant>

namespace toruslife {

struct Settings {
  using Value = std::variant<bool, std::int64_t, double, std::string>;

  std::map<std::string, Value> values;

  /// `Type` is one of Value's. People edit the file, so clamp what you get.
  template <class Type>
  [[nodiscard]] Type get(const std::string& key, Type otherwise) const {
    const auto found = values.find(key);
    if (found == values.end()) return otherwise;
    if constexpr (std::is_same_v<Type, double>) {
      if (const auto* integer = std::get_if<std::int64_t>(&found->second)) return *integer;
    }
    const Type* value = std::get_if<Type>(&found->second);
    return value != nullptr ? *value : otherwise;
  }

  bool operator==(const Settings&) const = default;
};

struct LoadedSettings {
  Settings settings;
  std::string notice;  // For the user, if the file could not be used.
};

/// Empty if there is no file. A damaged file, or one of another version, is set aside.
LoadedSettings load_settings(const std::filesystem::path& file);

/// Atomically, making its folder. Throws Error. An empty path saves nothing.
void save_settings(const std::filesystem::path& file, const Settings& settings);

}  // namespace toruslife
