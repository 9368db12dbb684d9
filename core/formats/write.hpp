// Writes RLE, plaintext and macrocell.
//
// A pattern that the format cannot hold, such as three states in plaintext, throws InputError.
#pragma once

#include <filesystem>
#include <string>

#include "core/formats/pattern.hpp"
#include "core/progress.hpp"

namespace toruslife {

enum class Format { Rle, Plaintext, Macrocell };

struct FileType {
  Format format = Format::Rle;
  bool gzip = false;
  bool operator==(const FileType&) const = default;
};

/// In either case. `extension` starts with its dot.
bool has_extension(const std::filesystem::path& path, const char* extension);

/// By extension, in either case: .rle, .cells or .txt, and .mc, each with or without .gz. Throws
/// InputError, listing those, for any other.
FileType file_type_of(const std::filesystem::path& path);

/// Throws InputError if the format cannot hold this rule's patterns in a way that Golly reads. For
/// use before a long job.
void check_format_holds(Format format, const Rule& rule);

/// For the clipboard, say.
std::string pattern_text(const Pattern& pattern, Format format = Format::Rle,
                         const Progress& progress = ignore_progress);

/// Atomically, in the type that the extension names; "-" is RLE on standard output.
void write_pattern(const std::filesystem::path& path, const Pattern& pattern,
                   const Progress& progress = ignore_progress);

}  // namespace toruslife
