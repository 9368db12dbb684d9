#include <fmt/core.h>

#include "core/formats/fields.hpp"
#include "core/formats/readers.hpp"
#include "core/formats/run_decoder.hpp"

namespace toruslife::formats {
namespace {

/// Some pictures draw live cells as '#', and must not pass for comments and an empty pattern.
bool is_comment(std::string_view line) {
  return line.starts_with('!') || (line.starts_with('#') && !made_of(line, "#. "));
}

/// Above the cells, "####" is only an ornament.
bool is_heading(std::string_view line) {
  return is_comment(line) || (line.starts_with('#') && made_of(line, "# "));
}

void read_comment(std::string_view line, PatternBuilder& builder) {
  if (!take(line, "!")) return builder.add_tagged_line(line);
  std::string_view rest = line;
  if (take(rest, "Name:")) return builder.set_name(rest);
  if (take(rest, "Author:")) return builder.set_author(rest);
  builder.add_comment(line.substr(blank_length(line)));
}

/// The format has no place for a rule, a position or a generation, so we save them as comments.
bool read_saved_field(std::string_view line, PatternBuilder& builder) {
  if (take(line, "!Rule:") || take_rule_tag(line)) {
    builder.set_rule(line);
    return true;
  }
  if (take(line, "!Position:")) {
    const std::optional<Point> position = take_point(line);
    if (!position || !line.empty()) return false;
    builder.pattern().position = position;
    return true;
  }
  if (take(line, "!Generation:") && !line.empty() && made_of(line, " 0123456789")) {
    builder.pattern().generation = take_generation(line);
    return true;
  }
  return false;
}

/// Whether the first rows hold one of these characters.
bool uses(TextReader& text, std::string_view characters) {
  constexpr std::size_t kProbeBytes = 1 << 16;
  for (std::size_t offset = 0; offset < kProbeBytes;) {
    const auto line = text.line_at(offset);
    if (!line) break;
    if (!is_fence(trim(*line)) && line->find_first_of(characters) < line->find_first_of("!#")) {
      return true;
    }
    offset += line->size() + 1;
  }
  return false;
}

/// Where dots are the dead cells, blanks are only layout. Otherwise, blanks are the dead cells.
Dialect dialect_of(TextReader& text) {
  // Counts, as in "23.O15.3O", are David Bell's dblife, which Golly reads too.
  Dialect dialect{
      .dead = ".", .live = "O*oXx", .ignored = " \t", .row_end = '\n', .counts_only_cells = true};
  if (uses(text, ".")) return dialect;
  if (uses(text, "Xx") && uses(text, "Oo")) {
    throw InputError("with only X and O, either might be the dead cells: write those as dots");
  }
  dialect.dead = ". ";
  dialect.ignored = "\t";
  return dialect;
}

}  // namespace

void read_plaintext(TextReader& text, PatternBuilder& builder) {
  for (; const auto raw = text.line_at(0); text.skip_line()) {
    const std::string_view line = trim(*raw);
    if (!line.empty() && !is_fence(line) && !is_heading(line)) break;
    if (is_heading(line) && !read_saved_field(line, builder)) read_comment(line, builder);
  }

  const Dialect dialect = dialect_of(text);
  RunDecoder decoder(dialect, builder);
  while (decoder.decode(text) != -1) {
    const std::string_view rest = trim(*text.line_at(0));
    if (is_comment(rest)) {
      read_comment(rest, builder);
    } else if (is_fence(rest)) {
      builder.pass_over(rest);
    } else {
      throw InputError(fmt::format("{} is neither a dead cell (.) nor a live one (O or *), at {}",
                                   excerpt(rest.substr(0, 1)), excerpt(rest)));
    }
    // A comment on a line of its own is no row.
    if (decoder.column() == 0) {
      text.skip_line();
    } else {
      text.skip(text.line()->size());
    }
  }
  const Size spelt = decoder.finish();
  builder.set_box(dialect.dead == "." ? spelt : Size{});
}

}  // namespace toruslife::formats
