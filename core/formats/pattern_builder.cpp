#include "core/formats/pattern_builder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/formats/fields.hpp"
#include "core/formats/limits.hpp"

namespace toruslife::formats {
namespace {

constexpr int kLifeHistoryStates = 7;

}  // namespace

void check_tile_span(Rect corners) {
  check_pattern_size({std::max<std::int64_t>(corners.width - TileSet::kSide, 1),
                      std::max<std::int64_t>(corners.height - TileSet::kSide, 1)});
}

void PatternBuilder::keep_going() {
  if (++steps_ % 1024 == 0) poll_();
}

void PatternBuilder::set_rule(std::string_view text) {
  if (!pattern_.cells.tiles().empty()) throw InputError("the rule must come before the cells");
  pass_over(text);
  pattern_.rule = parse_rule(trim(text));
}

void PatternBuilder::set_name(std::string_view text) {
  if (!pattern_.description.name.empty()) return add_comment(text);
  pass_over(text);
  pattern_.description.name = trim(text);
}

void PatternBuilder::set_author(std::string_view text) {
  if (!pattern_.description.author.empty()) return add_comment(text);
  pass_over(text);
  pattern_.description.author = trim(text);
}

void PatternBuilder::add_comment(std::string_view text) {
  pass_over(text);
  pattern_.description.comments.emplace_back(trim_end(text));
}

void PatternBuilder::add_tagged_line(std::string_view line) {
  if (take_tag(line, "#N")) return set_name(line);
  if (take_tag(line, "#O")) return set_author(line);
  if (!take_tag(line, "#C") && !take_tag(line, "#D") && !take_tag(line, "#")) take(line, "#");
  add_comment(line);
}

void PatternBuilder::add_notice(std::string_view text) {
  if (std::ranges::count(pattern_.notices, text) == 0) pattern_.notices.emplace_back(text);
}

void PatternBuilder::pass_over(std::string_view line) {
  comment_bytes_ += line.size() + 1;
  if (comment_bytes_ > kMaxCommentBytes) {
    throw InputError(fmt::format("the comments and blank lines exceed the limit of {} MiB",
                                 kMaxCommentBytes >> 20));
  }
}

int PatternBuilder::file_states() const {
  if (!pattern_.rule) return kMaxStates;
  return pattern_.rule->life_history ? kLifeHistoryStates : pattern_.rule->rule.states;
}

int PatternBuilder::state_for(std::int64_t file_state) const {
  if (file_state < 0 || file_state >= file_states()) {
    throw InputError(fmt::format("a cell has state {}, but the rule's states are 0 to {}",
                                 file_state, file_states() - 1));
  }
  return static_cast<int>(pattern_.rule && pattern_.rule->life_history ? file_state % 2
                                                                       : file_state);
}

Bitmap& PatternBuilder::tile_at(Point cell) {
  constexpr std::size_t kSlots = 8192;  // One for each tile of a row of 2^20 cells.
  const TileSet::Key key = TileSet::key_at(cell);
  const std::size_t slot = static_cast<std::size_t>(key.column) % kSlots;
  if (slot >= cache_.size()) cache_.resize(slot + 1);
  CachedTile& cached = cache_[slot];
  if (cached.tile == nullptr || cached.key != key) {
    const Rect corner = rect_at(key.corner(), {});
    corners_ = corners_ ? enclosing(*corners_, corner) : corner;
    check_tile_span(*corners_);
    keep_going();
    cached = {key, &pattern_.cells.tile(key)};
  }
  return *cached.tile;
}

void PatternBuilder::add_word(Point at, std::uint64_t bits, int state) {
  if (bits == 0 || state == 0) return;
  if (state >> pattern_.cells.planes() != 0) pattern_.cells.widen(planes_for(state + 1));
  Bitmap& tile = tile_at(at);
  const std::int64_t y = at.y & (TileSet::kSide - 1);
  const std::int64_t word = (at.x & (TileSet::kSide - 1)) / 64;
  for (int plane = 0; state != 0; ++plane, state >>= 1) {
    if (state % 2 != 0) tile.row(plane, y)[word] |= bits;
  }
}

void PatternBuilder::add_run(Point at, std::int64_t length, int state) {
  if (state == 0) return;
  const std::int64_t tiles = length / TileSet::kSide;
  check_pattern_bytes(static_cast<double>(tiles) * TileSet::kPlaneBytes * planes_for(state + 1));
  while (length > 0) {
    const std::int64_t bit = at.x & 63;
    const std::int64_t part = std::min(length, 64 - bit);
    add_word({at.x - bit, at.y}, ~std::uint64_t{0} >> (64 - part) << bit, state);
    at.x += part;
    length -= part;
  }
}

void PatternBuilder::fit_box(Point offset) {
  const std::optional<Rect> live = pattern_.cells.bounds();
  if (!live) return;
  check_pattern_size(live->size());
  pattern_.box = *live;
  pattern_.position = {live->x + offset.x, live->y + offset.y};
}

void PatternBuilder::set_box(Size size) {
  pattern_.box = enclosing(whole(size), pattern_.cells.bounds().value_or(Rect{}));
  check_pattern_size(pattern_.size());
}

}  // namespace toruslife::formats
