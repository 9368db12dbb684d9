#include "kernels/cuda/binary_store.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <fstream>
#include <iterator>
#include <map>

#include "core/formats/atomic_file.hpp"

namespace toruslife::cuda {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostFiles = 500;  // Of about 30 kB each.
constexpr std::size_t kDigestLength = 16;
constexpr std::string_view kExtension = ".kernel";

std::string digest(std::string_view key, std::string_view code) {
  return fmt::format("{:016x}", std::hash<std::string>{}(fmt::format("{}{}", key, code)));
}

}  // namespace

fs::path BinaryStore::file_for(std::string_view key) const {
  return folder_ / digest(key, {}).append(kExtension);
}

std::optional<std::string> BinaryStore::find(std::string_view key) const {
  if (folder_.empty()) return std::nullopt;
  const fs::path path = file_for(key);
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return std::nullopt;
  std::ifstream file(path, std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  std::string code = bytes.substr(std::min(bytes.size(), kDigestLength));
  if (bytes.starts_with(digest(key, code))) return code;
  spdlog::warn("Removing the damaged kernel {}", path.string());
  fs::remove(path, ignored);
  return std::nullopt;
}

void BinaryStore::keep(std::string_view key, std::string_view code) const {
  if (folder_.empty()) return;
  try {
    fs::create_directories(folder_);
    write_atomically(file_for(key), digest(key, code).append(code));
    remove_oldest();
  } catch (const std::runtime_error& error) {
    spdlog::debug("A kernel was not cached: {}", error.what());
  }
}

void BinaryStore::remove_oldest() const {
  std::multimap<fs::file_time_type, fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    if (entry.path().extension() == kExtension) files.emplace(entry.last_write_time(), entry);
  }
  for (; files.size() > kMostFiles; files.erase(files.begin())) fs::remove(files.begin()->second);
}

}  // namespace toruslife::cuda
