// The small pieces of text that the formats share.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.hpp"

namespace toruslife::formats {

/// The length of the blank that starts `text`, or 0. Web pages add no-break and zero-width spaces,
/// and DOS ends a file with Ctrl+Z.
std::size_t blank_length(std::string_view text);
std::string_view trim_end(std::string_view text);
std::string_view trim(std::string_view text);
/// Whether the text has none but these characters.
bool made_of(std::string_view text, std::string_view characters);

/// If `text` starts with `word` in either case, after any blanks, removes that much.
bool take(std::string_view& text, std::string_view word);
/// The same for a word that a blank or the end follows, such as "#N".
bool take_tag(std::string_view& text, std::string_view tag);
/// The same for "#R", which also needs no blank before a rule, as in "#R23/3".
bool take_rule_tag(std::string_view& text);
/// The same for a whole number. Throws InputError for one beyond ±kMaxCoordinate.
std::optional<std::int64_t> take_number(std::string_view& text);
/// The same for two numbers, with or without a comma.
std::optional<Point> take_point(std::string_view& text);
/// The same for a generation. Throws InputError if there is none.
std::uint64_t take_generation(std::string_view& text);

/// Whether a trimmed line is only what a forum or Markdown puts around code.
bool is_fence(std::string_view line);

/// The start of some text, in quotes, with anything unprintable escaped.
std::string excerpt(std::string_view text);

}  // namespace toruslife::formats
