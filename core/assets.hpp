// Files that the build embeds in the binary: see cmake/Embed.cmake.
#pragma once

#include <span>
#include <string_view>

namespace toruslife {

struct EmbeddedFile {
  std::string_view name;
  std::string_view content;  // A NUL follows it.
};

/// Everything under assets/, named by its path there.
std::span<const EmbeddedFile> all_assets();

/// The content of one file, such as "shaders/view.frag". Throws std::out_of_range if it is absent.
std::string_view asset(std::string_view name, std::span<const EmbeddedFile> files = all_assets());

}  // namespace toruslife
