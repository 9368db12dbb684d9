// Life 1.05 draws blocks of '.' and '*', each after a "#P x y" line. Life 1.06 lists coordinates.
#include <fmt/core.h>

#include "core/formats/fields.hpp"
#include "core/formats/readers.hpp"

namespace toruslife::formats {
namespace {

/// Returns false if the line is not a row of a block.
bool read_row(std::string_view line, Point start, PatternBuilder& builder) {
  if (!made_of(line, ".*O")) return false;
  for (std::size_t x = line.find_first_not_of('.'); x != std::string_view::npos;) {
    const std::size_t end = std::min(line.find('.', x), line.size());
    builder.add_run({start.x + static_cast<std::int64_t>(x), start.y},
                    static_cast<std::int64_t>(end - x), 1);
    x = line.find_first_not_of('.', end);
  }
  return true;
}

void read_hash_line(std::string_view line, Point& next_row, PatternBuilder& builder) {
  // The blank after the tag may be missing, as in "#P-1 -1".
  if (take_tag(line, "#P") || (made_of(line, "#P-0123456789 ") && take(line, "#P"))) {
    const std::optional<Point> corner = line.empty() ? Point{} : take_point(line);
    if (!corner) throw InputError("#P is not followed by two whole numbers");
    next_row = *corner;
  } else if (take_rule_tag(line)) {
    builder.set_rule(line);
  } else if (line == "#N") {
    builder.set_rule("B3/S23");  // "Normal" rules.
  } else if (take(line, "#Life")) {
    builder.pass_over(line);
  } else {
    builder.add_tagged_line(line);
  }
}

}  // namespace

void read_life(TextReader& text, PatternBuilder& builder) {
  Point next_row;
  for (; const auto raw = text.line(); text.skip_line()) {
    const std::string_view line = trim(*raw);
    std::string_view rest = line;
    if (const auto cell = take_point(rest); cell && rest.empty()) {
      builder.add_run(*cell, 1, 1);
    } else if (line.empty() || is_fence(line)) {
      builder.pass_over(*raw);
    } else if (line.starts_with('#')) {
      read_hash_line(line, next_row, builder);
    } else if (read_row(line, next_row, builder)) {
      ++next_row.y;
    } else {
      throw InputError(fmt::format("{} is neither a row of . and * nor a cell's two coordinates",
                                   excerpt(line)));
    }
  }
  builder.fit_box();
}

}  // namespace toruslife::formats
