#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace toruslife::cuda {

/// Compiled kernels on disk, the most recent few hundred. A file is a checksum of its key and its
/// code, then the code. The store only saves time, so it never fails: what is damaged is removed,
/// and what cannot be written is not kept.
class BinaryStore {
 public:
  /// An empty path keeps nothing.
  explicit BinaryStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] std::optional<std::string> find(std::string_view key) const;
  void keep(std::string_view key, std::string_view code) const;

 private:
  [[nodiscard]] std::filesystem::path file_for(std::string_view key) const;
  void remove_oldest() const;

  std::filesystem::path folder_;
};

}  // namespace toruslife::cuda
