// Saving that never leaves a file half written.
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

#include "core/formats/byte_stream.hpp"

namespace toruslife {

/// Writes a new file beside `path`, flushes it to the disk and renames it over `path`. If that
/// fails, which throws Error, or if `produce` throws, the old file stays whole and the new one is
/// removed. Symbolic links and permissions are kept. Devices, pipes and "-", which is standard
/// output, are written directly.
void write_atomically(const std::filesystem::path& path,
                      const std::function<void(const ByteSink&)>& produce);
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

/// Whether it is a device, a pipe or "-", and so holds nothing that writing would replace.
bool is_stream(const std::filesystem::path& path);

/// Throws InputError if write_atomically could not even start. For use before a long job.
void check_writable(const std::filesystem::path& path);

}  // namespace toruslife
