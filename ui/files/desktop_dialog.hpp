#pragma once

#include <sys/types.h>

#include <atomic>
#include <memory>
#include <optional>
#include <thread>

#include "ui/files/file_request.hpp"

namespace toruslife {

/// The desktop's own file dialog, shown by zenity or kdialog in a process of its own.
class DesktopDialog {
 public:
  struct Answer {
    bool worked = false;         // False if the program failed.
    std::filesystem::path path;  // Empty if the user cancelled.
  };

  /// Null if neither program starts. Another thread calls `wake` once there is an answer.
  static std::unique_ptr<DesktopDialog> start(const FileRequest& request,
                                              const std::filesystem::path& folder,
                                              std::function<void()> wake);

  /// Takes over a child process, and the pipe from its standard output.
  DesktopDialog(pid_t process, int output, std::function<void()> wake);
  DesktopDialog(const DesktopDialog&) = delete;
  DesktopDialog& operator=(const DesktopDialog&) = delete;
  /// Closes the dialog if it is still open.
  ~DesktopDialog();

  /// Never waits.
  [[nodiscard]] std::optional<Answer> answer() const;

 private:
  pid_t process_;
  Answer answer_;
  std::atomic<bool> answered_{false};
  std::thread listener_;
};

}  // namespace toruslife
