// Streams of bytes, and the filters that files pass through.
#pragma once

#include <functional>
#include <string_view>

#include "core/error.hpp"

namespace toruslife {

/// Gives the next piece, which stays valid until the next call. Empty at the end.
using ByteSource = std::move_only_function<std::string_view()>;
/// Takes a file's bytes, piece by piece.
using ByteSink = std::function<void(std::string_view bytes)>;

/// The size of the pieces that files are read and written in.
inline constexpr std::size_t kPieceBytes = std::size_t{1} << 18;

/// A fault in a file's bytes, to which no line number applies.
class StreamError : public InputError {
 public:
  using InputError::InputError;
};

/// Decompresses one or more gzip members. Throws StreamError for damage or a decompression bomb.
ByteSource gunzip(ByteSource source);

/// Compresses all that `produce` writes.
void gzip(const ByteSink& sink, const std::function<void(const ByteSink&)>& produce);

/// From UTF-16 with a byte order mark to UTF-8.
ByteSource from_utf16(ByteSource source);

}  // namespace toruslife
