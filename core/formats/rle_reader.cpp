#include <fmt/core.h>

#include "core/formats/fields.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/readers.hpp"
#include "core/formats/run_decoder.hpp"

namespace toruslife::formats {
namespace {

constexpr Dialect kRle{.dead = "b.", .live = "o", .ignored = " \t\n", .first_page = 'p'};

/// The fields after "#CXRLE".
void read_extension(std::string_view fields, Pattern& pattern) {
  while (!(fields = trim(fields)).empty()) {
    if (take(fields, "Pos") && take(fields, "=")) {
      pattern.position = take_point(fields);
      if (!pattern.position) throw InputError("Pos is not followed by two whole numbers");
    } else if (take(fields, "Gen") && take(fields, "=")) {
      pattern.generation = take_generation(fields);
    } else {
      fields.remove_prefix(std::min(fields.find(' '), fields.size()));
    }
  }
}

/// "x = 3, y = 3, rule = B3/S23". Returns the size.
Size read_header(std::string_view line, PatternBuilder& builder) {
  std::string_view rest = line;
  const auto side = [&](std::string_view key) {
    const auto length = take(rest, key) && take(rest, "=") ? take_number(rest) : std::nullopt;
    take(rest, ",");
    return length.value_or(-1);
  };
  const Size size{side("x"), side("y")};
  // Some programs put further fields before the rule, such as "h = 1, v = 2".
  while (!(rest = trim(rest)).empty() && size.width >= 0 && size.height >= 0) {
    if (take(rest, "rule") && take(rest, "=")) {
      rest = trim(rest);
      if (rest.ends_with(',')) rest.remove_suffix(1);
      if (!rest.empty()) builder.set_rule(rest);
      rest = {};
    } else {
      // Only a number is passed over: any other value might be the rule under another key.
      std::string_view value = rest.substr(std::min(rest.find('='), rest.size()));
      if (!take(value, "=") || !take_number(value)) break;
      if (!take(value, ",") && !value.empty() && blank_length(value) == 0) break;
      rest = value;
    }
  }
  if (!rest.empty() || size.width < 0 || size.height < 0) {
    throw InputError(fmt::format("the header {} is not of the form \"x = 3, y = 3, rule = B3/S23\"",
                                 excerpt(line)));
  }
  check_pattern_size(size);
  return size;
}

/// Chat programs join lines, which leaves the cells after the header's last value.
std::size_t header_length(std::string_view line) {
  const std::size_t cells = line.find_first_of("$!");
  if (cells == std::string_view::npos) return line.size();
  const std::size_t value = line.find_first_not_of(' ', line.rfind('=', cells) + 1);
  const std::size_t end = line.find(' ', value);
  return end < cells ? end : line.size();
}

void read_hash_line(std::string_view line, PatternBuilder& builder) {
  const Description& said = builder.pattern().description;
  std::string_view rest = line;
  if (take_tag(rest, "#CXRLE")) {
    builder.pass_over(line);
    if (said == Description{}) return read_extension(rest, builder.pattern());
    builder.add_notice(
        "the #CXRLE line follows a comment, so its position and generation were ignored, as in "
        "Golly");
  } else if (take_tag(rest, "#P") || take_rule_tag(rest)) {
    // With two numbers, either is a position that Golly ignores. Else #r gives the rule.
    std::string_view after = rest;
    if (take_point(after) || rest.empty()) return builder.pass_over(line);
    if (take_tag(line, "#P")) return builder.add_comment(rest);
    builder.set_rule(rest);
  } else {
    builder.add_tagged_line(line);
  }
}

/// All before the cells. Returns the header's size.
Size read_preamble(TextReader& text, PatternBuilder& builder, bool header_to_come) {
  Size size;
  for (; const auto raw = text.line_at(0); text.skip_line()) {
    const std::string_view line = trim(*raw);
    if (line.empty() || is_fence(line)) {
      builder.pass_over(*raw);
    } else if (line.starts_with('#')) {
      read_hash_line(line, builder);
    } else if (!header_to_come) {
      break;
    } else if (is_rle_header(line)) {
      const std::size_t length = header_length(*raw);
      size = read_header(trim(raw->substr(0, length)), builder);
      header_to_come = false;
      if (length == raw->size()) continue;
      text.skip(length);
      break;
    } else {
      builder.add_comment(line);
    }
  }
  return size;
}

/// Returns whether the cells ended with '!'.
bool read_cells(TextReader& text, RunDecoder& decoder, PatternBuilder& builder) {
  for (int stop = decoder.decode(text); stop != -1; stop = decoder.decode(text)) {
    if (stop == '!') {
      text.skip(1);
      return true;
    }
    const std::string_view rest = trim(*text.line_at(0));
    if (is_fence(rest)) break;
    if (stop != '#') {
      throw InputError(fmt::format("{} has no meaning among RLE cells, at {}",
                                   excerpt(rest.substr(0, 1)), excerpt(rest)));
    }
    builder.add_tagged_line(rest);
    text.skip_line();
  }
  return false;
}

void read_notes(TextReader& text, PatternBuilder& builder) {
  for (; const auto raw = text.line(); text.skip_line()) {
    const std::string_view line = trim(*raw);
    if (line.empty() || is_fence(line)) {
      builder.pass_over(*raw);
    } else if (line.starts_with('#')) {
      builder.add_tagged_line(line);
    } else {
      if (is_rle_header(line)) builder.add_notice("only the first of several patterns was read");
      builder.add_comment(line);
    }
  }
}

void read_all(TextReader& text, PatternBuilder& builder, bool has_header) {
  const Size declared = read_preamble(text, builder, has_header);
  RunDecoder decoder(kRle, builder);
  const bool closed = read_cells(text, decoder, builder);
  const Size spelt = decoder.finish();
  if (!closed && decoder.row() + (spelt.height > 0 ? 1 : 0) < declared.height) {
    throw InputError(fmt::format("the text is cut short: it ends with no \"!\" in row {} of {}",
                                 decoder.row() + 1, declared.height));
  }
  builder.set_box(has_header ? declared : spelt);
  read_notes(text, builder);
}

}  // namespace

bool is_rle_header(std::string_view line) {
  return take(line, "x") && take(line, "=");
}

void read_rle(TextReader& text, PatternBuilder& builder) {
  read_all(text, builder, true);
}

void read_headerless_rle(TextReader& text, PatternBuilder& builder) {
  read_all(text, builder, false);
}

}  // namespace toruslife::formats
