// Where the program keeps its own files, by the XDG Base Directory Specification.
#pragma once

#include <filesystem>

namespace toruslife {

/// Each is empty, which means "keep nothing", if neither its XDG variable nor HOME is set.
std::filesystem::path settings_file();        // ~/.config/toruslife/settings.toml
std::filesystem::path autosave_folder();      // ~/.local/state/toruslife/autosave
std::filesystem::path kernel_cache_folder();  // ~/.cache/toruslife/kernels

/// Renames a file that cannot be trusted to NAME.damaged, if it can, and returns where it is.
std::filesystem::path set_aside(const std::filesystem::path& file);

}  // namespace toruslife
