// Reads RLE, plaintext, Life 1.05 and 1.06, macrocell and MCell, gzipped or not, by their content.
//
// Anything that cannot be read throws InputError with the cause and, where it has one, the line.
#pragma once

#include <filesystem>
#include <string_view>

#include "core/formats/pattern.hpp"
#include "core/progress.hpp"

namespace toruslife {

/// From memory: an asset, say.
Pattern parse_pattern(std::string_view bytes, const Progress& progress = ignore_progress);

/// The same, with errors that speak of the clipboard.
Pattern parse_clipboard(std::string_view text, const Progress& progress = ignore_progress);

/// Streams the file, or standard input for "-". Errors start with the file's name.
Pattern read_pattern(const std::filesystem::path& path, const Progress& progress = ignore_progress);

}  // namespace toruslife
