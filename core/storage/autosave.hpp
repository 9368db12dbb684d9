// Unsaved work on the disk. Each instance writes to a slot of its own: a folder that it keeps
// locked. The system frees the lock however the process ends, so an unlocked slot is abandoned.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "core/formats/file_handle.hpp"
#include "core/formats/pattern.hpp"
#include "core/progress.hpp"

namespace toruslife {

/// An exclusive flock on a folder.
class FolderLock {
 public:
  enum class Wait { No, Yes };
  FolderLock(const std::filesystem::path& folder, Wait wait);

  /// False if another has it, or if the folder could not be opened.
  [[nodiscard]] bool held() const { return held_; }

 private:
  FileHandle folder_;
  bool held_;
};

/// Its work stays on the disk until it is discarded.
class AutosaveSlot {
 public:
  /// An empty slot under `folder`, which is made if need be. Throws Error.
  static std::unique_ptr<AutosaveSlot> create(const std::filesystem::path& folder);
  /// The abandoned slot with the newest work, or null.
  static std::unique_ptr<AutosaveSlot> take_abandoned(const std::filesystem::path& folder);

  /// Use one of the two above.
  explicit AutosaveSlot(const std::filesystem::path& path)
      : path_(path), lock_(path, FolderLock::Wait::No) {}

  /// Atomically. Throws Error.
  void write(const Pattern& work, const Progress& progress = ignore_progress) const;
  /// If the work is damaged, sets the slot aside and throws InputError.
  [[nodiscard]] Pattern read(const Progress& progress = ignore_progress) const;
  /// Nothing, if it holds no work.
  [[nodiscard]] std::optional<std::filesystem::file_time_type> written_at() const;
  /// Removes the slot.
  void discard() const;

 private:
  [[nodiscard]] std::filesystem::path file() const { return path_ / "work.rle.gz"; }

  std::filesystem::path path_;
  FolderLock lock_;
};

}  // namespace toruslife
