#include "core/storage/autosave.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <cerrno>
#include <cstdlib>
#include <string>

#include "core/error.hpp"
#include "core/formats/read.hpp"
#include "core/formats/write.hpp"
#include "core/storage/folders.hpp"

namespace toruslife {
namespace {

namespace fs = std::filesystem;

// The format's version. Slots of other versions are left alone.
constexpr std::string_view kSlotPrefix = "v1-";

}  // namespace

FolderLock::FolderLock(const fs::path& folder, Wait wait)
    : folder_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
      held_(folder_.is_open() &&
            flock(folder_.get(), wait == Wait::Yes ? LOCK_EX : LOCK_EX | LOCK_NB) == 0) {}

std::unique_ptr<AutosaveSlot> AutosaveSlot::create(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  // Until the new slot is locked, another instance would take it for abandoned.
  const FolderLock all_slots(folder, FolderLock::Wait::Yes);
  std::string path = (folder / kSlotPrefix).string() + "XXXXXX";
  if (!failure && mkdtemp(path.data()) == nullptr) failure = {errno, std::generic_category()};
  if (failure) {
    throw Error(fmt::format("cannot write to {}: {}", folder.string(), failure.message()));
  }
  return std::make_unique<AutosaveSlot>(path);
}

std::unique_ptr<AutosaveSlot> AutosaveSlot::take_abandoned(const fs::path& folder) {
  const FolderLock all_slots(folder, FolderLock::Wait::Yes);
  std::unique_ptr<AutosaveSlot> newest;
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
    const fs::path name = entry.path().filename();
    if (!name.string().starts_with(kSlotPrefix) || name.has_extension()) continue;
    auto slot = std::make_unique<AutosaveSlot>(entry.path());
    if (!slot->lock_.held()) continue;
    if (!slot->written_at()) {
      slot->discard();
    } else if (!newest || slot->written_at() > newest->written_at()) {
      newest = std::move(slot);
    }
  }
  return newest;
}

void AutosaveSlot::write(const Pattern& work, const Progress& progress) const {
  write_pattern(file(), work, progress);
}

Pattern AutosaveSlot::read(const Progress& progress) const {
  try {
    Pattern work = read_pattern(file(), progress);
    if (!work.rule || !work.rule->size) throw InputError("it names no grid");
    work.description.file_name.clear();
    return work;
  } catch (const OutOfMemory&) {
    throw;
  } catch (const InputError& error) {
    throw InputError(fmt::format("the autosave is damaged, and was set aside as {} ({})",
                                 set_aside(path_).string(), error.what()));
  }
}

std::optional<fs::file_time_type> AutosaveSlot::written_at() const {
  std::error_code failure;
  const fs::file_time_type time = fs::last_write_time(file(), failure);
  return failure ? std::nullopt : std::optional(time);
}

void AutosaveSlot::discard() const {
  std::error_code failure;  // A slot that stays is only offered once more.
  fs::remove_all(path_, failure);
}

}  // namespace toruslife
