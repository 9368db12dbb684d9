#pragma once

#include <memory>
#include <optional>

#include "core/storage/settings.hpp"
#include "ui/desktop.hpp"
#include "ui/files/file_request.hpp"
#include "ui/messages.hpp"

namespace toruslife {

class DesktopDialog;
class FolderBrowser;

/// Asks the user for a file, one at a time: in the desktop's own dialog where there is one, and
/// otherwise in ours. Frames go on meanwhile.
class FileChooser {
 public:
  FileChooser(Desktop& desktop, Settings& settings, Messages& messages);
  ~FileChooser();

  /// Replaces any open dialog.
  void ask(FileRequest request);
  [[nodiscard]] bool is_asking() const { return request_.has_value(); }
  /// Closes the dialog as if the user had chosen this path in ours; an empty one cancels.
  void choose(const std::filesystem::path& path) { finish(path, false); }

  /// Where the open dialog started: the folder last used, if it will do for this request.
  [[nodiscard]] std::filesystem::path folder() const;

  /// Once a frame.
  void update();
  void draw();

 private:
  /// `confirmed`: the dialog has asked before replacing that file.
  void finish(std::filesystem::path path, bool confirmed);

  Desktop& desktop_;
  Settings& settings_;
  Messages& messages_;
  std::optional<FileRequest> request_;
  std::unique_ptr<DesktopDialog> dialog_;
  std::unique_ptr<FolderBrowser> browser_;
};

}  // namespace toruslife
