#include "ui/files/desktop_dialog.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "core/formats/file_handle.hpp"

namespace toruslife {
namespace {

using Arguments = std::vector<std::string>;

/// The programs to try, the desktop's own first.
std::array<Arguments, 2> commands_for(const FileRequest& request,
                                      const std::filesystem::path& folder) {
  std::string globs;
  for (const std::string& extension : request.extensions) globs += " *" + extension;
  const std::string start = folder / request.name;  // Absolute, so never taken for an option.

  Arguments zenity{"zenity",
                   "--file-selection",
                   "--title=" + request.title,
                   "--filename=" + start,
                   "--file-filter=" + request.kind + " |" + globs,
                   "--file-filter=All files | *"};
  if (request.saving) zenity.insert(zenity.end(), {"--save", "--confirm-overwrite"});
  const Arguments kdialog{
      "kdialog",     "--title",
      request.title, request.saving ? "--getsavefilename" : "--getopenfilename",
      start,         request.kind + " (" + globs.substr(1) + ")\nAll files (*)"};

  const char* desktop = std::getenv("XDG_CURRENT_DESKTOP");
  const bool kde = desktop != nullptr && std::string_view(desktop).contains("KDE");
  return {kde ? kdialog : zenity, kde ? zenity : kdialog};
}

/// With no shell, so that names stay text. The child leads a process group of its own.
std::optional<pid_t> spawn(Arguments arguments, int output) {
  std::vector<char*> argv;
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t process = 0;
  const int error = posix_spawnp(&process, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error == 0 ? std::optional(process) : std::nullopt;
}

/// Leaves the process unreaped, so that its id stays safe to signal.
DesktopDialog::Answer wait_for(pid_t process, const FileHandle& output) {
  std::string text;
  std::array<char, 4096> buffer{};
  for (ssize_t count = 0; (count = read(output.get(), buffer.data(), buffer.size())) != 0;) {
    if (count < 0 && errno != EINTR) break;
    if (count > 0) text.append(buffer.data(), count);
  }
  siginfo_t end{};
  while (waitid(P_PID, process, &end, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
  }
  if (text.ends_with('\n')) text.pop_back();
  const bool exited = end.si_code == CLD_EXITED;
  if (exited && end.si_status == 0 && text.starts_with('/')) return {true, text};
  return {.worked = exited && end.si_status == 1};
}

}  // namespace

std::unique_ptr<DesktopDialog> DesktopDialog::start(const FileRequest& request,
                                                    const std::filesystem::path& folder,
                                                    std::function<void()> wake) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return nullptr;
  const FileHandle for_child(ends[1]);
  for (const Arguments& command : commands_for(request, folder)) {
    if (const std::optional<pid_t> process = spawn(command, for_child.get())) {
      return std::make_unique<DesktopDialog>(*process, ends[0], std::move(wake));
    }
  }
  close(ends[0]);
  return nullptr;
}

DesktopDialog::DesktopDialog(pid_t process, int output, std::function<void()> wake)
    : process_(process), listener_([this, output, wake = std::move(wake)] {
        answer_ = wait_for(process_, FileHandle(output));
        answered_ = true;
        wake();
      }) {}

DesktopDialog::~DesktopDialog() {
  if (!answered_) kill(-process_, SIGKILL);
  listener_.join();
  waitpid(process_, nullptr, 0);
}

std::optional<DesktopDialog::Answer> DesktopDialog::answer() const {
  return answered_ ? std::optional(answer_) : std::nullopt;
}

}  // namespace toruslife
