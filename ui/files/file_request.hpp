#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace toruslife {

/// What an Open or Save dialog asks for.
struct FileRequest {
  std::string title;
  bool saving = false;
  std::string kind;  // Such as "Patterns".
  /// With their dots. A name to save under that has none of them gets the first.
  std::vector<std::string> extensions;
  std::string name;  // Suggested for saving.
  /// Called on the interface's thread, unless the user cancels.
  std::function<void(const std::filesystem::path&)> chosen;

  /// Whether a name ends in one of the extensions, in either case.
  [[nodiscard]] bool matches(const std::filesystem::path& path) const;
};

/// A request to open any kind of pattern file.
FileRequest open_pattern_request(std::string title,
                                 std::function<void(const std::filesystem::path&)> chosen);

}  // namespace toruslife
