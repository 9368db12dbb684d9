// Mirek's Cellebration: "#KEY value" lines, with the cells in runs on the "#L" lines.
#include <fmt/core.h>

#include <string>

#include "core/formats/fields.hpp"
#include "core/formats/readers.hpp"
#include "core/formats/run_decoder.hpp"

namespace toruslife::formats {
namespace {

constexpr Dialect kMcell{.dead = ".", .ignored = " \t", .first_page = 'a', .forgives_states = true};

struct Settings {
  std::string game;
  std::string rule;
  std::optional<Size> board;
  bool wrap = false;
};

std::optional<Size> read_board(std::string_view text) {
  const std::int64_t width = take_number(text).value_or(-1);
  const std::int64_t height = take(text, "x") ? take_number(text).value_or(-1) : -1;
  if (width == 0 && height == 0) return std::nullopt;
  if (std::min(width, height) < 1) {
    throw InputError("#BOARD is not followed by a size such as 200x100");
  }
  if (std::max(width, height) > kMaxSide) {
    throw InputError("the board is too large: the limit is 2^30 cells a side");
  }
  return Size{width, height};
}

void read_setting(std::string_view line, Settings& settings, PatternBuilder& builder) {
  if (std::string_view rest = line;
      take_tag(rest, "#D") || take_tag(rest, "#N") || take_tag(rest, "#O")) {
    return builder.add_tagged_line(line);
  }
  builder.pass_over(line);
  if (take_tag(line, "#GAME")) {
    settings.game = trim(line);
  } else if (take_tag(line, "#GOLLY")) {
    builder.set_rule(line);
  } else if (take_tag(line, "#RULE")) {
    settings.rule += trim(line);  // A long rule goes on over several lines.
  } else if (take_tag(line, "#BOARD")) {
    settings.board = read_board(line);
  } else if (take_tag(line, "#WRAP")) {
    settings.wrap = take_number(line).value_or(0) != 0;
  } else if (!line.empty() && !line.starts_with('#') && !is_fence(line)) {
    throw InputError(fmt::format("{} does not start with #, as MCell's lines do", excerpt(line)));
  }
}

/// Other games' rules may look like ours and mean something else.
void apply_rule(const Settings& settings, PatternBuilder& builder) {
  if (builder.pattern().rule) return;
  const auto is_game = [&](std::string_view name) {
    std::string_view game = settings.game;
    return take(game, name) && game.empty();
  };
  if (!is_game("") && !is_game("Life") && !is_game("Generations") && !is_game("Larger than Life")) {
    throw StreamError(
        fmt::format("MCell's game {} is not supported: only Life, Generations and Larger than "
                    "Life are, and no rule tables",
                    excerpt(settings.game)));
  }
  if (!settings.rule.empty() || settings.board) {
    builder.set_rule(settings.rule.empty() ? "B3/S23" : settings.rule);
  }
}

/// MCell centres a pattern on its board, rounding down and to the right.
void apply_board(const Settings& settings, Pattern& pattern) {
  pattern.position.reset();
  if (!settings.board) return;
  const Size board = *settings.board;
  pattern.rule->size = board;
  pattern.rule->topology = settings.wrap ? Topology::Torus : Topology::Plane;
  const Rect live = pattern.box;
  const Point corner{live.x + (board.width + 1 - live.width) / 2,
                     live.y + (board.height + 1 - live.height) / 2};
  if (corner.x + live.width <= board.width && corner.y + live.height <= board.height) {
    pattern.position = to_golly(corner, board);
  }
}

}  // namespace

void read_mcell(TextReader& text, PatternBuilder& builder) {
  Settings settings;
  std::optional<RunDecoder> decoder;
  for (; const auto raw = text.line_at(0); text.skip_line()) {
    std::string_view runs = *raw;
    if (!take_tag(runs, "#L")) {
      read_setting(trim(*raw), settings, builder);
      continue;
    }
    if (!decoder) {
      apply_rule(settings, builder);
      decoder.emplace(kMcell, builder);
    }
    text.skip(raw->size() - runs.size());
    const int stop = decoder->decode(text);
    if (stop != '\n' && stop != -1 && stop != '!') {
      throw InputError(
          fmt::format("{} has no meaning among MCell's cells", excerpt(text.peek().substr(0, 1))));
    }
  }
  if (decoder) decoder->finish();
  apply_rule(settings, builder);
  builder.fit_box();
  apply_board(settings, builder.pattern());
}

}  // namespace toruslife::formats
