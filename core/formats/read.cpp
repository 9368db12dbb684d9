#include "core/formats/read.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include "core/formats/file_handle.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/readers.hpp"

namespace toruslife {
namespace {

void read_text(TextReader& text, formats::PatternBuilder& builder) {
  try {
    formats::recognise(text, builder)(text, builder);
  } catch (const StreamError&) {
    throw;
  } catch (const OutOfMemory&) {
    throw;
  } catch (const InputError& error) {
    if (text.peek().empty()) throw;
    throw InputError(fmt::format("line {}: {}", text.line_number(), error.what()));
  }
}

/// `total` is the number of bytes, or 0 if that is unknown.
Pattern read_bytes(ByteSource source, std::uint64_t total, const Progress& progress) {
  if (total > kMaxTextBytes) {
    throw InputError(
        fmt::format("the file is larger than the limit of {} GiB", kMaxTextBytes >> 30));
  }
  std::uint64_t done = 0;
  const auto report = [&] {
    progress(total == 0 ? 0
                        : std::min(1.0, static_cast<double>(done) / static_cast<double>(total)));
  };
  try {
    TextReader text([&] {
      report();
      const std::string_view piece = source();
      done += piece.size();
      return piece;
    });
    formats::PatternBuilder builder(report);
    read_text(text, builder);
    Pattern& pattern = builder.pattern();
    if (pattern.rule && pattern.rule->life_history) {
      builder.add_notice("LifeHistory was read as Life: its markings were dropped");
    }
    return std::move(pattern);
  } catch (const std::bad_alloc&) {
    throw OutOfMemory("the pattern is too large for the memory that is free");
  }
}

Pattern read_file(const std::filesystem::path& path, const Progress& progress) {
  const FileHandle file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file.is_open() || fstat(file.get(), &status) != 0) {
    throw InputError("cannot open it: " + system_cause());
  }
  std::string buffer(kPieceBytes, '\0');
  bool ended = false;  // A terminal would wait again after its end of input.
  const auto next = [&]() -> std::string_view {
    while (!ended) {
      const ssize_t count = read(file.get(), buffer.data(), buffer.size());
      if (count > 0) return {buffer.data(), static_cast<std::size_t>(count)};
      if (count < 0 && errno != EINTR) throw StreamError("cannot read it: " + system_cause());
      ended = count == 0;
    }
    return {};
  };
  return read_bytes(next, S_ISREG(status.st_mode) ? status.st_size : 0, progress);
}

Pattern naming_source(const std::string& name, const std::function<Pattern()>& read) {
  try {
    return read();
  } catch (const OutOfMemory& error) {
    throw OutOfMemory(name + ": " + error.what());
  } catch (const InputError& error) {
    throw InputError(name + ": " + error.what());
  }
}

}  // namespace

Pattern parse_pattern(std::string_view bytes, const Progress& progress) {
  const auto next = [&bytes] {
    const std::string_view piece = bytes.substr(0, kPieceBytes);
    bytes.remove_prefix(piece.size());
    return piece;
  };
  return read_bytes(next, bytes.size(), progress);
}

Pattern parse_clipboard(std::string_view text, const Progress& progress) {
  if (text.empty()) {
    throw InputError(
        "the clipboard is empty, or too large to pass between programs; copy a pattern, or open "
        "its file");
  }
  return naming_source("the clipboard", [&] { return parse_pattern(text, progress); });
}

Pattern read_pattern(const std::filesystem::path& path, const Progress& progress) {
  Pattern pattern = naming_source(path == "-" ? "standard input" : path.string(),
                                  [&] { return read_file(path, progress); });
  if (path != "-") pattern.description.file_name = path.filename();
  return pattern;
}

}  // namespace toruslife
