#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

#include "core/formats/limits.hpp"
#include "core/formats/writers.hpp"

namespace toruslife::formats {
namespace {

using Parts = std::array<std::uint64_t, 4>;  // NW, NE, SW, SE.
/// The nodes of one level, by their place among the squares of that size.
using Layer = std::map<TileSet::Key, std::uint64_t>;

/// Writes nodes and numbers them; 0 is empty space. Equal nodes share a number while a table of
/// bounded size remembers them. In a soup, where few are equal, it would outgrow the cells.
class NodeWriter {
 public:
  NodeWriter(const ByteSink& sink, bool many_states, std::size_t tiles)
      : sink_(sink),
        many_states_(many_states),
        known_(std::bit_ceil(std::min<std::size_t>(1024 * (tiles + 1), 1 << 20))) {}

  /// The node for the square of a tile with this corner and level.
  std::uint64_t square(const Bitmap& tile, Point corner, int level) {
    if (level == 0) return tile.get(corner.x, corner.y);
    if (level == 3) {
      std::uint64_t cells = 0;
      for (int plane = 0; plane < tile.planes(); ++plane) {
        for (int y = 0; y < 8; ++y) {
          cells |= (tile.row(plane, corner.y + y)[corner.x / 64] >> (corner.x % 64) & 0xff)
                   << 8 * y;
        }
      }
      if (cells == 0 || !many_states_) return node(kRaster, {cells});
    }
    const std::int64_t half = std::int64_t{1} << (level - 1);
    Parts parts;
    for (int part = 0; part < 4; ++part) {
      parts[part] =
          square(tile, {corner.x + part % 2 * half, corner.y + part / 2 * half}, level - 1);
    }
    return node(level, parts);
  }

  std::uint64_t node(int level, const Parts& parts) {
    if (parts == Parts{}) return 0;
    std::uint64_t hash = level;
    for (const std::uint64_t part : parts) hash = (std::rotl(hash, 29) ^ part) * 0x9e3779b97f4a7c15;
    // Two slots, the latest first, so that a pair of common nodes cannot keep evicting each other.
    Known* const slots = &known_[(hash >> 40) % known_.size() & ~std::size_t{1}];
    if (!slots[0].is(level, parts)) std::swap(slots[0], slots[1]);
    if (!slots[0].is(level, parts)) {
      slots[0] = {parts, level, ++count_};
      level == kRaster ? add_raster(parts[0]) : add_branch(level, parts);
      if (text_.size() > kPieceBytes) flush();
    }
    return slots[0].number;
  }

  void flush() {
    sink_(text_);
    text_.clear();
  }

 private:
  static constexpr int kRaster = 0;  // In place of a level: 8 x 8 cells, a byte a row.

  struct Known {
    Parts parts{};
    int level = 0;
    std::uint64_t number = 0;
    [[nodiscard]] bool is(int other_level, const Parts& other) const {
      return level == other_level && parts == other;
    }
  };

  void add_raster(std::uint64_t cells) {
    std::array<char, 80> line;
    char* end = line.data();
    for (; cells != 0; cells >>= 8) {
      for (int x = 0; x < 8; ++x) end[x] = ".*"[cells >> x & 1];
      end += std::bit_width(cells & 0xff);
      *end++ = '$';
    }
    *end++ = '\n';
    text_.append(line.data(), end);
  }

  void add_branch(int level, const Parts& parts) {
    std::array<char, 96> line;
    char* end = std::to_chars(line.data(), line.data() + 2, level).ptr;
    for (const std::uint64_t part : parts) {
      *end++ = ' ';
      end = std::to_chars(end, end + 20, part).ptr;
    }
    *end++ = '\n';
    text_.append(line.data(), end);
  }

  const ByteSink& sink_;
  bool many_states_;
  std::vector<Known> known_;
  std::uint64_t count_ = 0;
  std::string text_;
};

/// The tree's own coordinates are Golly's less (0, 1), so its squares cut across the tiles.
Layer write_tiles(const Pattern& pattern, NodeWriter& writer, const Progress& progress) {
  const Point position = pattern.position.value_or(to_golly({}, pattern.size()));
  if (std::max(std::abs(position.x), std::abs(position.y)) > kMaxCoordinate / 2) {
    throw InputError("the pattern lies too far from the origin for a macrocell file");
  }
  const Point shift{position.x - pattern.box.x, position.y - 1 - pattern.box.y};
  constexpr std::int64_t kLast = TileSet::kSide - 1;
  std::set<TileSet::Key> squares;
  for (const auto& [key, tile] : pattern.cells.tiles()) {
    for (const Point inner : {Point{0, 0}, {kLast, 0}, {0, kLast}, {kLast, kLast}}) {
      squares.insert(TileSet::key_at(
          {key.corner().x + shift.x + inner.x, key.corner().y + shift.y + inner.y}));
    }
  }
  Layer layer;
  for (std::size_t done = 0; const TileSet::Key key : squares) {
    if (done++ % 64 == 0) progress(static_cast<double>(done) / static_cast<double>(squares.size()));
    const Bitmap cells = pattern.cells.read(
        {key.corner().x - shift.x, key.corner().y - shift.y, TileSet::kSide, TileSet::kSide});
    if (const std::uint64_t number = writer.square(cells, {}, TileSet::kSideBits)) {
      layer[key] = number;
    }
  }
  return layer;
}

/// Joins the squares level by level, until the four around the origin are all that is left.
void write_branches(Layer layer, NodeWriter& writer) {
  for (int level = TileSet::kSideBits + 1; !layer.empty(); ++level) {
    const bool is_root = std::ranges::all_of(layer, [](const auto& entry) {
      const TileSet::Key key = entry.first;
      return (key.row == -1 || key.row == 0) && (key.column == -1 || key.column == 0);
    });
    std::map<TileSet::Key, Parts> parents;
    for (const auto& [key, number] : layer) {
      const std::int64_t row = key.row + (is_root ? 1 : 0);
      const std::int64_t column = key.column + (is_root ? 1 : 0);
      parents[{row >> 1, column >> 1}][(row & 1) * 2 + (column & 1)] = number;
    }
    layer.clear();
    for (const auto& [key, parts] : parents) layer[key] = writer.node(level, parts);
    if (is_root) return;
  }
}

}  // namespace

void write_macrocell(const Pattern& pattern, const ByteSink& sink, const Progress& progress) {
  std::string header = "[M2] (toruslife)\n";
  if (pattern.rule) header += fmt::format("#R {}\n", spelling_of(*pattern.rule));
  if (pattern.generation != 0) header += fmt::format("#G {}\n", pattern.generation);
  sink(header + description_lines(pattern.description));
  NodeWriter writer(sink, has_many_states(pattern), pattern.cells.tiles().size());
  write_branches(write_tiles(pattern, writer, progress), writer);
  writer.flush();
}

}  // namespace toruslife::formats
