#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace toruslife::testing_support {

/// Polls for up to a minute, which even a loaded machine does not need.
bool eventually(const std::function<bool()>& condition);

/// A process that is killed when this goes, or when the test's own process dies.
class Child {
 public:
  using Environment = std::map<std::string, std::string>;

  /// `environment` adds to this process's. Both of the child's outputs go to the file `log`.
  Child(std::vector<std::string> command, const Environment& environment,
        std::filesystem::path log);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  [[nodiscard]] pid_t pid() const { return pid_; }
  [[nodiscard]] std::string output() const;
  /// The exit status, or 128 plus the signal. Empty while it runs.
  std::optional<int> status();
  /// The same, once it has ended or eventually() has given up.
  std::optional<int> wait();
  void stop(int signal);

 private:
  std::filesystem::path log_;
  pid_t pid_ = 0;
  std::optional<int> status_;
};

}  // namespace toruslife::testing_support
