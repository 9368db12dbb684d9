#include "core/formats/text_reader.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/formats/limits.hpp"

namespace toruslife {
namespace {

/// Returns the first few bytes, and makes `source` give them again.
std::string look_at_start(ByteSource& source) {
  constexpr std::size_t kLongestMark = 3;
  std::string start;
  while (start.size() < kLongestMark) {
    const std::string_view piece = source();
    if (piece.empty()) break;
    start += piece;
  }
  std::string mark = start.substr(0, kLongestMark);
  source = [start = std::move(start), rest = std::move(source), given = false]() mutable {
    return std::exchange(given, true) ? rest() : std::string_view(start);
  };
  return mark;
}

std::uint64_t count_lines(std::string_view text) {
  std::uint64_t count = 0;
  for (auto at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
    ++count;
  }
  return count;
}

}  // namespace

TextReader::TextReader(ByteSource bytes) : source_(std::move(bytes)) {
  std::string start = look_at_start(source_);
  if (start.starts_with("\x1f\x8b")) {
    source_ = gunzip(std::move(source_));
    start = look_at_start(source_);
  }
  if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff")) {
    source_ = from_utf16(std::move(source_));
  }
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  while (peek(kByteOrderMark.size()).starts_with(kByteOrderMark)) skip(kByteOrderMark.size());
}

std::string_view TextReader::peek(std::size_t wanted) {
  while (buffer_.size() - cursor_ < wanted && read_more()) {
  }
  return std::string_view(buffer_).substr(cursor_);
}

std::optional<std::string_view> TextReader::line_at(std::size_t offset) {
  for (std::size_t searched = 0;;) {
    const std::string_view text = peek(offset + searched + 1);
    if (text.size() <= offset) return std::nullopt;
    const std::string_view rest = text.substr(offset, kMaxLineBytes + 1);
    const std::size_t end = rest.find('\n', searched);
    if (end != std::string_view::npos || rest.size() == searched) return rest.substr(0, end);
    searched = rest.size();
  }
}

std::optional<std::string_view> TextReader::line() {
  const std::optional<std::string_view> text = line_at(0);
  if (text && text->size() > kMaxLineBytes) {
    throw InputError(
        fmt::format("the line is longer than the limit of {} MiB", kMaxLineBytes >> 20));
  }
  return text;
}

void TextReader::skip_line() {
  if (const auto text = line()) cursor_ = std::min(cursor_ + text->size() + 1, buffer_.size());
}

std::uint64_t TextReader::line_number() const {
  return 1 + lines_dropped_ + count_lines({buffer_.data(), cursor_});
}

bool TextReader::read_more() {
  if (ended_) return false;
  lines_dropped_ += count_lines({buffer_.data(), cursor_});
  buffer_.erase(0, std::exchange(cursor_, 0));
  const std::string_view piece = source_();
  ended_ = piece.empty();
  bytes_read_ += piece.size();
  if (bytes_read_ > kMaxTextBytes) {
    throw StreamError(
        fmt::format("the text is larger than the limit of {} GiB", kMaxTextBytes >> 30));
  }
  append(piece);
  return !ended_;
}

void TextReader::append(std::string_view piece) {
  while (!piece.empty()) {
    if (std::exchange(after_return_, false) && piece.front() == '\n') piece.remove_prefix(1);
    const std::size_t end = piece.find('\r');
    buffer_ += piece.substr(0, end);
    if (end == std::string_view::npos) return;
    buffer_ += '\n';
    after_return_ = true;
    piece.remove_prefix(end + 1);
  }
}

}  // namespace toruslife
