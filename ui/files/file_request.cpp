#include "ui/files/file_request.hpp"

#include <strings.h>

#include <algorithm>

namespace toruslife {

bool FileRequest::matches(const std::filesystem::path& path) const {
  const std::string& text = path.native();
  return std::ranges::any_of(extensions, [&text](const std::string& extension) {
    return text.size() >= extension.size() &&
           strcasecmp(&text[text.size() - extension.size()], extension.c_str()) == 0;
  });
}

FileRequest open_pattern_request(std::string title,
                                 std::function<void(const std::filesystem::path&)> chosen) {
  return {.title = std::move(title),
          .kind = "Patterns",
          .extensions = {".rle", ".cells", ".txt", ".lif", ".life", ".mc", ".mcl", ".gz"},
          .chosen = std::move(chosen)};
}

}  // namespace toruslife
