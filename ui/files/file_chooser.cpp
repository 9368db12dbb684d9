#include "ui/files/file_chooser.hpp"

#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "ui/files/desktop_dialog.hpp"
#include "ui/files/folder_browser.hpp"

namespace toruslife {
namespace {

namespace fs = std::filesystem;

constexpr const char* kFolderKey = "files.folder";

}  // namespace

FileChooser::FileChooser(Desktop& desktop, Settings& settings, Messages& messages)
    : desktop_(desktop), settings_(settings), messages_(messages) {}

FileChooser::~FileChooser() = default;

fs::path FileChooser::folder() const {
  std::error_code error;
  const char* home = std::getenv("HOME");
  // Patterns are often opened from a folder of the system's, where nothing can be saved.
  const int needed = request_->saving ? W_OK : R_OK;
  for (const fs::path& folder : {fs::path(settings_.get<std::string>(kFolderKey, "")),
                                 fs::current_path(error), fs::path(home != nullptr ? home : "")}) {
    if (folder.is_absolute() && fs::is_directory(folder, error) &&
        access(folder.c_str(), needed) == 0) {
      return folder;
    }
  }
  return "/";
}

void FileChooser::ask(FileRequest request) {
  request_ = std::move(request);
  dialog_ = desktop_.has_dialogs()
                ? DesktopDialog::start(*request_, folder(), [this] { desktop_.wake(); })
                : nullptr;
  browser_ = dialog_ ? nullptr : std::make_unique<FolderBrowser>(*request_, folder());
}

void FileChooser::update() {
  const auto answer = dialog_ ? dialog_->answer() : std::nullopt;
  if (!answer) return;
  if (answer->worked) return finish(answer->path, true);
  dialog_.reset();
  browser_ = std::make_unique<FolderBrowser>(*request_, folder());
}

void FileChooser::draw() {
  if (!browser_) return;
  if (const std::optional<fs::path> path = browser_->draw()) choose(*path);
}

void FileChooser::finish(fs::path path, bool confirmed) {
  const std::optional<FileRequest> request = std::exchange(request_, std::nullopt);
  dialog_.reset();
  browser_.reset();
  if (!request || path.empty()) return;

  settings_.values[kFolderKey] = path.parent_path().string();
  if (request->saving && !request->matches(path)) {
    path += request->extensions.front();
    confirmed = false;
  }
  std::error_code ignored;
  if (!request->saving || confirmed || !fs::exists(path, ignored)) return request->chosen(path);
  messages_.ask({"Replace the file?",
                 path.string() + " already exists. Replacing it loses what it holds.",
                 {{"Replace", [chosen = request->chosen, path] { chosen(path); }}, {"Cancel"}}});
}

}  // namespace toruslife
