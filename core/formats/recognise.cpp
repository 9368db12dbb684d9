#include <fmt/core.h>

#include "core/formats/fields.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/readers.hpp"

namespace toruslife::formats {
namespace {

constexpr std::string_view kFormats = "RLE, plaintext, Life 1.05 or 1.06, macrocell or MCell";

bool has_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

void refuse_binary(std::string_view start) {
  if (start.starts_with("PK\x03\x04")) {
    throw StreamError("this is a zip archive, not a pattern: unpack it and open a file from it");
  }
  if (start.contains('\0')) {
    throw StreamError(fmt::format("this is binary data, not a pattern in {} format", kFormats));
  }
}

/// For a line that names its format.
Reader reader_named_by(std::string_view line) {
  if (take(line, "[M2]")) return read_macrocell;
  if (take(line, "#MCell")) return read_mcell;
  if (take(line, "#Life") && (take(line, "1.05") || take(line, "1.06"))) return read_life;
  return nullptr;
}

/// What the comments before the cells hint at.
struct Hints {
  bool block = false;  // "#P", as in Life 1.05.
  bool bang = false;   // "!", as in plaintext.
};

/// For the first line of cells in a file with no header.
Reader reader_of_cells(std::string_view line, Hints hints) {
  if (hints.block && made_of(line, ".*O")) return read_life;
  if (made_of(line, ".*OoXx \t")) return read_plaintext;
  if (hints.bang && made_of(line, ".O0123456789")) return read_plaintext;
  if (std::string_view rest = line; made_of(line, "-0123456789 \t") && take_point(rest)) {
    return read_life;
  }
  const std::string_view runs = line.substr(0, line.find('!'));
  const bool two_states = made_of(runs, "0123456789bo$ ") && has_any(runs, "bo$");
  const bool many_states =
      made_of(runs, "0123456789.$ABCDEFGHIJKLMNOPQRSTUVWXbopqrstuvwxy") && has_any(line, "$!.");
  return two_states || many_states ? read_headerless_rle : nullptr;
}

/// Keeps the words before a format's own first line as comments.
void take_introduction(TextReader& text, std::size_t lines, PatternBuilder& builder) {
  for (; lines > 0; --lines, text.skip_line()) {
    const std::string_view line = trim(*text.line());
    if (!line.empty() && !is_fence(line)) builder.add_tagged_line(line);
  }
}

}  // namespace

// A line that names a format settles the matter, also after words such as a forum post's. Cells
// with no header count only if nothing but comments comes before them.
Reader recognise(TextReader& text, PatternBuilder& builder) {
  constexpr std::size_t kBinaryProbe = 1024;
  constexpr std::size_t kLongestIntroduction = 200;  // Lines.
  refuse_binary(text.peek(kBinaryProbe).substr(0, kBinaryProbe));

  Hints hints;
  std::optional<std::size_t> first_content;
  Reader headerless = nullptr;
  std::size_t offset = 0;
  for (std::size_t index = 0; const auto raw = text.line_at(offset); ++index) {
    std::string_view line = trim(*raw);
    if (const Reader reader = reader_named_by(line)) {
      take_introduction(text, index, builder);
      return reader;
    }
    if (is_rle_header(line)) return read_rle;
    offset += raw->size() + 1;
    if (first_content) {
      if (index > *first_content + kLongestIntroduction || offset > kMaxCommentBytes) break;
    } else if (line.starts_with('#') || line.starts_with('!') || line.empty() || is_fence(line)) {
      hints.bang |= line.starts_with('!');
      hints.block |= take_tag(line, "#P");
      if (offset > kMaxCommentBytes || raw->size() > kMaxLineBytes) return read_headerless_rle;
    } else {
      first_content = index;
      headerless = reader_of_cells(line, hints);
      if (headerless == read_headerless_rle && has_any(line, "$!")) break;
    }
  }
  if (headerless != nullptr) return headerless;
  if (!first_content) {
    throw StreamError(offset == 0 ? "the file is empty" : "there is no pattern in it: no cells");
  }
  take_introduction(text, *first_content, builder);
  throw InputError(
      fmt::format("{} is not a pattern in {} format", excerpt(trim(*text.line_at(0))), kFormats));
}

}  // namespace toruslife::formats
