#include "core/storage/settings.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <sstream>

#include "core/formats/atomic_file.hpp"
#include "core/storage/folders.hpp"

namespace toruslife {
namespace {

constexpr std::int64_t kVersion = 1;
constexpr const char* kVersionKey = "version";

LoadedSettings refuse(const std::filesystem::path& file, std::string_view cause) {
  return {.notice = fmt::format("the settings could not be used ({}), so the defaults apply; the "
                                "old file is {}",
                                cause, set_aside(file).string())};
}

}  // namespace

LoadedSettings load_settings(const std::filesystem::path& file) {
  std::error_code failure;
  if (!std::filesystem::is_regular_file(file, failure)) return {};
  toml::table table;
  try {
    table = toml::parse_file(file.string());
  } catch (const toml::parse_error& error) {
    return refuse(file, fmt::format("line {}: {}", error.source().begin.line, error.description()));
  }
  if (table[kVersionKey].value<std::int64_t>() != kVersion) {
    return refuse(file, fmt::format("their version is not {}", kVersion));
  }
  table.erase(kVersionKey);

  LoadedSettings loaded;
  for (const auto& [key, node] : table) {
    const std::string name(key.str());
    node.visit([&]<class Node>(const Node& value) {
      if constexpr (toml::is_number<Node> || toml::is_boolean<Node> || toml::is_string<Node>) {
        loaded.settings.values[name] = *value;
      }
    });
  }
  return loaded;
}

void save_settings(const std::filesystem::path& file, const Settings& settings) {
  if (file.empty()) return;
  toml::table table;
  for (const auto& entry : settings.values) {
    std::visit([&](const auto& value) { table.insert(entry.first, value); }, entry.second);
  }
  std::ostringstream text;
  text << kVersionKey << " = " << kVersion << "\n\n" << table << '\n';
  std::error_code failure;  // Writing then names the cause.
  std::filesystem::create_directories(file.parent_path(), failure);
  write_atomically(file, text.str());
}

}  // namespace toruslife
