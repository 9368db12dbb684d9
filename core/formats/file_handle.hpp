#pragma once

#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>

namespace toruslife {

/// Owns a file descriptor, or -1 from a call that failed.
class FileHandle {
 public:
  explicit FileHandle(int descriptor) : descriptor_(descriptor) {}
  FileHandle(const FileHandle&) = delete;
  FileHandle& operator=(const FileHandle&) = delete;
  ~FileHandle() {
    if (is_open()) close(descriptor_);
  }

  [[nodiscard]] bool is_open() const { return descriptor_ >= 0; }
  [[nodiscard]] int get() const { return descriptor_; }

 private:
  int descriptor_;
};

/// Why the last system call failed.
inline std::string system_cause() {
  return std::generic_category().message(errno);
}

}  // namespace toruslife
