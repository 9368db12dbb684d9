#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/formats/byte_stream.hpp"

namespace toruslife {

/// A cursor in a file's text, streamed. Compression, the byte order mark and UTF-16 are undone, and
/// every line ends in '\n'. A view that it returns lasts until the next call that looks further.
class TextReader {
 public:
  explicit TextReader(ByteSource bytes);

  /// The text from the cursor on: at least `wanted` bytes of it, unless it ends sooner.
  std::string_view peek(std::size_t wanted = 1);
  void skip(std::size_t bytes) { cursor_ += bytes; }

  /// The line that starts `offset` bytes past the cursor, or its first kMaxLineBytes + 1 bytes.
  std::optional<std::string_view> line_at(std::size_t offset);
  /// The rest of the cursor's line. Throws InputError if that is longer than kMaxLineBytes.
  std::optional<std::string_view> line();
  void skip_line();

  /// Of the cursor, from 1.
  [[nodiscard]] std::uint64_t line_number() const;

 private:
  bool read_more();
  void append(std::string_view piece);

  ByteSource source_;
  std::string buffer_;
  std::size_t cursor_ = 0;
  std::uint64_t lines_dropped_ = 0;
  std::uint64_t bytes_read_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace toruslife
