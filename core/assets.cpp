#include "core/assets.hpp"

#include <stdexcept>
#include <string>

namespace toruslife {

std::string_view asset(std::string_view name, std::span<const EmbeddedFile> files) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.content;
  }
  throw std::out_of_range("no embedded file named " + std::string(name));
}

}  // namespace toruslife
