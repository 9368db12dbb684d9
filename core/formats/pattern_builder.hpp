#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "core/formats/pattern.hpp"

namespace toruslife::formats {

/// Throws InputError if live cells in tiles whose corners span this far are past the limits.
void check_tile_span(Rect corners);

/// Collects what a reader finds, and holds it to the limits as it arrives.
class PatternBuilder {
 public:
  /// `poll` may throw Cancelled.
  explicit PatternBuilder(std::function<void()> poll) : poll_(std::move(poll)) {}

  /// Polls now and then: a few bytes of a file can take long to expand. Call it once a tile.
  void keep_going();

  /// The fields that need no checks are set through this.
  [[nodiscard]] Pattern& pattern() { return pattern_; }

  /// Comes before any cell.
  void set_rule(std::string_view text);
  /// A second name or author becomes a comment.
  void set_name(std::string_view text);
  void set_author(std::string_view text);
  void add_comment(std::string_view text);
  /// Takes "#N name", "#O author", or any other line that starts with '#' as a comment.
  void add_tagged_line(std::string_view line);
  /// Once, however often it is called.
  void add_notice(std::string_view text);
  /// Counts a line that is passed over, so that a file of nothing else ends soon.
  void pass_over(std::string_view line);

  /// The states that the file may use: all of them if it has no rule.
  [[nodiscard]] int file_states() const;
  /// The state to keep for one in the file. Throws InputError if the rule has no such state.
  [[nodiscard]] int state_for(std::int64_t file_state) const;

  /// Sets the dead cells that `bits` marks, from `at` rightwards. `at.x` is a multiple of 64.
  void add_word(Point at, std::uint64_t bits, int state);
  void add_run(Point at, std::int64_t length, int state);

  /// For cells that were added at their own coordinates, less `offset`.
  void fit_box(Point offset = {});
  /// For cells that were added from (0, 0), in a rectangle of at least this size.
  void set_box(Size size);

 private:
  struct CachedTile {
    TileSet::Key key;
    Bitmap* tile = nullptr;
  };

  Bitmap& tile_at(Point cell);

  std::function<void()> poll_;
  std::uint64_t steps_ = 0;
  Pattern pattern_;
  std::size_t comment_bytes_ = 0;
  std::optional<Rect> corners_;  // Around the tiles' top left cells.
  /// By column: most files come row by row, and so return to the same tiles.
  std::vector<CachedTile> cache_;
};

}  // namespace toruslife::formats
