#include "core/formats/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <random>

#include "core/formats/file_handle.hpp"

namespace toruslife {
namespace {

namespace fs = std::filesystem;

std::string failure(const fs::path& path, std::string_view cause) {
  return fmt::format("cannot write {}: {}", path.string(), cause);
}

void require(bool succeeded, const fs::path& path) {
  if (!succeeded) throw Error(failure(path, system_cause()));
}

/// Also follows a link to a file that does not exist yet.
fs::path follow_links(fs::path path) {
  constexpr int kMaxLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMaxLinks && fs::is_symlink(path, error); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

bool is_allowed(const fs::path& path, int mode) {
  return faccessat(AT_FDCWD, path.c_str(), mode, AT_EACCESS) == 0;
}

ByteSink sink_for(const FileHandle& file, const fs::path& path) {
  return [&file, &path](std::string_view bytes) {
    while (!bytes.empty()) {
      const ssize_t written = write(file.get(), bytes.data(), bytes.size());
      if (written < 0 && errno == EINTR) continue;
      require(written >= 0, path);
      bytes.remove_prefix(written);
    }
  };
}

/// Starts the disk on each few megabytes while the next are produced, so that fsync finds little
/// left to wait for.
ByteSink eager_sink_for(const FileHandle& file, const fs::path& path) {
  return [&file, sink = sink_for(file, path),
          unsent = std::size_t{0}](std::string_view bytes) mutable {
    sink(bytes);
    unsent += bytes.size();
    if (unsent < 32 * kPieceBytes) return;
    sync_file_range(file.get(), 0, 0, SYNC_FILE_RANGE_WRITE);
    unsent = 0;
  };
}

}  // namespace

bool is_stream(const fs::path& path) {
  std::error_code error;
  return path == "-" || fs::is_other(path, error);
}

void check_writable(const fs::path& path) {
  if (path == "-") return;
  std::error_code error;
  if (fs::is_directory(path, error)) throw InputError(failure(path, "it is a folder"));
  const bool allowed = is_allowed(path, W_OK) || errno == ENOENT;
  if (!allowed || (!is_stream(path) && !is_allowed(folder_of(follow_links(path)), W_OK | X_OK))) {
    throw InputError(failure(path, system_cause()));
  }
}

void write_atomically(const fs::path& path, const std::function<void(const ByteSink&)>& produce) {
  check_writable(path);
  if (is_stream(path)) {
    const FileHandle stream(path == "-" ? dup(STDOUT_FILENO)
                                        : open(path.c_str(), O_WRONLY | O_CLOEXEC));
    require(stream.is_open(), path);
    produce(sink_for(stream, path));
    return;
  }

  const fs::path target = follow_links(path);
  std::random_device random;
  const fs::path draft =
      folder_of(target) / fmt::format(".toruslife-{:08x}{:08x}.part", random(), random());
  const FileHandle file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  require(file.is_open(), path);
  try {
    // Some file systems have no permissions to keep, so this may fail.
    if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(file.get(), old.st_mode & 0777);
    produce(eager_sink_for(file, path));
    require(fsync(file.get()) == 0, path);
    require(rename(draft.c_str(), target.c_str()) == 0, path);
  } catch (...) {
    unlink(draft.c_str());
    throw;
  }
  const FileHandle folder(open(folder_of(target).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (folder.is_open()) fsync(folder.get());
}

void write_atomically(const fs::path& path, std::string_view bytes) {
  write_atomically(path, [bytes](const ByteSink& sink) { sink(bytes); });
}

}  // namespace toruslife
