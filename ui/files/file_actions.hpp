#pragma once

#include <filesystem>

#include "ui/context.hpp"

namespace toruslife {

/// Open, open from the clipboard, and save.
void add_file_actions(Context& context);
/// PNG and GIF.
void add_export_actions(Context& context);

/// Pauses, and starts a world from the file.
void open_file(Context& context, const std::filesystem::path& path);
/// The same from a pattern's text, dragged from another program.
void open_dropped_text(Context& context, std::string text);

/// A name for a file of this world, with no extension: "gosper-gun" or "soup-1234-gen-500".
std::string suggested_stem(const Context& context);

}  // namespace toruslife
