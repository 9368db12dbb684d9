#include "core/formats/fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "core/error.hpp"
#include "core/formats/limits.hpp"

namespace toruslife::formats {
namespace {

constexpr std::array<std::string_view, 3> kWideBlanks{"\xc2\xa0", "\xe2\x80\x8b", "\xef\xbb\xbf"};

bool is_blank(char c) {
  return c == ' ' || c == '\t' || c == '\f' || c == '\x1a';
}

std::string_view trim_start(std::string_view text) {
  while (const std::size_t length = blank_length(text)) text.remove_prefix(length);
  return text;
}

}  // namespace

std::size_t blank_length(std::string_view text) {
  if (text.empty()) return 0;
  if (static_cast<unsigned char>(text.front()) < 0x80) return is_blank(text.front()) ? 1 : 0;
  for (const std::string_view blank : kWideBlanks) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

std::string_view trim_end(std::string_view text) {
  for (std::size_t length = 1; length <= 3 && length <= text.size(); ++length) {
    if (blank_length(text.substr(text.size() - length)) != length) continue;
    text.remove_suffix(length);
    length = 0;
  }
  return text;
}

std::string_view trim(std::string_view text) {
  return trim_end(trim_start(text));
}

bool made_of(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

bool take(std::string_view& text, std::string_view word) {
  const std::string_view rest = trim_start(text);
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  if (!std::ranges::equal(rest.substr(0, word.size()), word, {}, lower, lower)) return false;
  text = rest.substr(word.size());
  return true;
}

bool take_tag(std::string_view& text, std::string_view tag) {
  std::string_view rest = text;
  if (!take(rest, tag) || (!rest.empty() && blank_length(rest) == 0)) return false;
  text = rest.substr(blank_length(rest));
  return true;
}

bool take_rule_tag(std::string_view& text) {
  const bool is_one_word_with_slash = text.find('/') < text.find(' ');
  return take_tag(text, "#R") || (is_one_word_with_slash && take(text, "#R"));
}

std::optional<std::int64_t> take_number(std::string_view& text) {
  std::string_view rest = trim_start(text);
  if (rest.starts_with('+')) rest.remove_prefix(1);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
  if (error == std::errc::invalid_argument) return std::nullopt;
  const std::size_t length = end - rest.data();
  if (error != std::errc{} || number > kMaxCoordinate || number < -kMaxCoordinate) {
    throw InputError(fmt::format("the number {} is too large", excerpt(rest.substr(0, length))));
  }
  text = rest.substr(length);
  return number;
}

std::optional<Point> take_point(std::string_view& text) {
  std::string_view rest = text;
  const std::optional<std::int64_t> x = take_number(rest);
  if (!x) return std::nullopt;
  take(rest, ",");
  const std::optional<std::int64_t> y = take_number(rest);
  if (!y) return std::nullopt;
  text = rest;
  return Point{*x, *y};
}

std::uint64_t take_generation(std::string_view& text) {
  const std::string_view given = text;
  const std::optional<std::int64_t> number = take_number(text);
  const bool complete = text.empty() || blank_length(text) > 0;
  if (!number || !complete || static_cast<std::uint64_t>(*number) > kMaxGeneration) {
    throw InputError(
        fmt::format("the generation {} is not a whole number from 0 to the limit of 10^18",
                    excerpt(trim(given))));
  }
  return *number;
}

bool is_fence(std::string_view line) {
  if (line.starts_with("```") || line.starts_with("~~~")) return true;
  return (take(line, "[code]") || take(line, "[/code]") || take(line, "Code: Select all")) &&
         line.empty();
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string shown = "\"";
  for (const unsigned char c : text.substr(0, kLongest)) {
    shown +=
        c >= ' ' && c <= '~' ? std::string(1, static_cast<char>(c)) : fmt::format("\\x{:02x}", c);
  }
  return shown + (text.size() > kLongest ? "...\"" : "\"");
}

}  // namespace toruslife::formats
