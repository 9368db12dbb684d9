#pragma once

#include <optional>

#include "ui/files/file_request.hpp"

namespace toruslife {

/// The file dialog for desktops that have none of their own.
class FolderBrowser {
 public:
  FolderBrowser(FileRequest request, const std::filesystem::path& folder);

  /// Draws it. Once it closes, returns the chosen file, or an empty path if it was cancelled.
  std::optional<std::filesystem::path> draw();

 private:
  struct Entry {
    std::string name;
    bool is_folder = false;
  };

  void enter(const std::filesystem::path& folder);
  [[nodiscard]] bool names_folder() const;
  void draw_location();
  /// Gives the name of an entry that was clicked.
  std::optional<std::string> draw_entries();
  void pick(const std::string& name);
  /// Enters a folder, or returns the file that the name field means.
  std::optional<std::filesystem::path> accept();

  FileRequest request_;
  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::string problem_;
  bool show_all_ = false;
  bool wants_focus_ = true;
  bool wants_top_ = false;
};

}  // namespace toruslife
