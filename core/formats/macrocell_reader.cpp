// A macrocell file is a quadtree, children first. A node of level n is a square of side 2^n.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <deque>
#include <unordered_map>

#include "core/formats/fields.hpp"
#include "core/formats/limits.hpp"
#include "core/formats/readers.hpp"

namespace toruslife::formats {
namespace {

constexpr int kRasterLevel = 3;

using NodeNumber = std::uint32_t;

struct Node {
  /// NW, NE, SW, SE: node numbers, or at level 1, states. A raster has its rows in the first two,
  /// a byte each.
  std::array<std::uint32_t, 4> parts{};
  std::uint8_t level = 0;
  bool raster = false;

  [[nodiscard]] bool is_empty() const { return parts == std::array<std::uint32_t, 4>{}; }
  [[nodiscard]] Point corner_of(int part, Point corner) const {
    const std::int64_t half = std::int64_t{1} << (level - 1);
    return {corner.x + part % 2 * half, corner.y + part / 2 * half};
  }
};

class Tree {
 public:
  explicit Tree(PatternBuilder& builder) : builder_(builder) {}

  /// An 8 x 8 leaf, such as "$..*$...*$.***$".
  void add_raster(std::string_view line) {
    Node node{.level = kRasterLevel, .raster = true};
    int x = 0;
    int y = 0;
    for (const char c : line) {
      if (c == '$') {
        x = 0;
        ++y;
      } else if ((c != '.' && c != '*') || x > 7 || y > 7) {
        throw InputError(fmt::format("the leaf node {} is not 8 x 8 cells", excerpt(line)));
      } else {
        node.parts[y / 4] |= static_cast<std::uint32_t>(c == '*') << (y % 4 * 8 + x++);
      }
    }
    add(node);
  }

  /// A level and four parts.
  void add_branch(std::string_view line) {
    std::string_view rest = line;
    std::array<std::int64_t, 5> numbers{};
    for (std::int64_t& number : numbers) number = take_number(rest).value_or(-1);
    if (std::ranges::min(numbers) < 0 || numbers[0] == 0) {
      throw InputError(fmt::format("{} is not a macrocell node", excerpt(line)));
    }
    if (numbers[0] > kMaxMacrocellDepth) {
      throw InputError(
          fmt::format("the pattern is too large: its depth of {} exceeds the limit of {}",
                      numbers[0], kMaxMacrocellDepth));
    }
    Node node{.level = static_cast<std::uint8_t>(numbers[0])};
    for (int part = 0; part < 4; ++part) {
      const std::int64_t number = numbers[part + 1];
      node.parts[part] = node.level == 1 ? builder_.state_for(number) : child(number, node.level);
    }
    add(node);
  }

  [[nodiscard]] bool has_nodes() const { return nodes_.size() > 1; }
  void note_timeline() { has_timeline_ = true; }

  /// Adds the cells of the last node, which is the root.
  void expand() {
    const auto root = static_cast<NodeNumber>(nodes_.size() - 1);
    // A timeline has a root for each frame.
    if (nodes_[root].level < highest_level_ || (highest_nodes_ > 1 && !has_timeline_)) {
      throw StreamError("the last node is not the single largest: the macrocell file is cut short");
    }
    if (nodes_[root].is_empty()) return;
    // A few lines can describe more cells than any memory holds, so measure before expanding.
    const Extent extent = measure(root);
    check_tile_span(extent.corners);
    check_pattern_bytes(extent.tiles * TileSet::kPlaneBytes);
    paint(root, {});
    // The root's south-east quarter starts at (0, 1).
    const std::int64_t half = std::int64_t{1} << (nodes_[root].level - 1);
    builder_.fit_box({-half, 1 - half});
  }

 private:
  struct Extent {
    Rect corners;  // Around the top left cells of the occupied tiles.
    double tiles = 0;
  };

  void add(const Node& node) {
    if (nodes_.size() % 65536 == 0) {
      check_pattern_bytes(static_cast<double>(nodes_.size() * sizeof(Node)));
    }
    if (nodes_.size() > UINT32_MAX) throw InputError("the nodes exceed the limit of 2^32");
    nodes_.push_back(node);
    if (node.level > highest_level_) highest_nodes_ = 0;
    highest_level_ = std::max(highest_level_, node.level);
    if (node.level == highest_level_) ++highest_nodes_;
  }

  /// 0 for an empty node.
  [[nodiscard]] NodeNumber child(std::int64_t number, int parent_level) const {
    if (number == 0) return 0;
    if (static_cast<std::size_t>(number) >= nodes_.size()) {
      throw InputError(fmt::format("node {} refers to node {}, which does not come before it",
                                   nodes_.size(), number));
    }
    if (nodes_[number].level != parent_level - 1) {
      throw InputError(fmt::format("node {} has level {}, but its child, node {}, has level {}",
                                   nodes_.size(), parent_level, number, nodes_[number].level));
    }
    return nodes_[number].is_empty() ? 0 : static_cast<NodeNumber>(number);
  }

  Extent measure(NodeNumber number) {
    const Node& node = nodes_[number];
    if (node.level <= TileSet::kSideBits) return {.tiles = 1};
    if (const auto known = extents_.find(number); known != extents_.end()) return known->second;
    Extent all;
    for (int part = 0; part < 4; ++part) {
      if (node.parts[part] == 0) continue;
      const Extent inner = measure(node.parts[part]);
      const Rect corners =
          rect_at(node.corner_of(part, inner.corners.origin()), inner.corners.size());
      all = {all.tiles == 0 ? corners : enclosing(all.corners, corners), all.tiles + inner.tiles};
    }
    return extents_[number] = all;
  }

  void paint(NodeNumber number, Point corner) {
    const Node& node = nodes_[number];
    if (node.level == TileSet::kSideBits && copy_tile(number, corner)) return;
    const auto add_bits = [&](Point at, std::uint64_t bits, int state) {
      builder_.add_word({at.x - at.x % 64, at.y}, bits << (at.x % 64), state);
    };
    for (int y = 0; node.raster && y < 8; ++y) {
      add_bits({corner.x, corner.y + y}, node.parts[y / 4] >> (y % 4 * 8) & 0xff, 1);
    }
    for (int part = 0; !node.raster && part < 4; ++part) {
      if (node.level == 1) {
        add_bits(node.corner_of(part, corner), 1, static_cast<int>(node.parts[part]));
      } else if (node.parts[part] != 0) {
        paint(node.parts[part], node.corner_of(part, corner));
      }
    }
  }

  /// Copies the tile where this node was first painted, if it has been.
  bool copy_tile(NodeNumber number, Point corner) {
    builder_.keep_going();
    TileSet& cells = builder_.pattern().cells;
    const auto [first, is_new] = painted_.try_emplace(number, TileSet::key_at(corner));
    if (!is_new) cells.tile(TileSet::key_at(corner)) = cells.tiles().at(first->second);
    return !is_new;
  }

  PatternBuilder& builder_;
  std::deque<Node> nodes_{Node{}};  // Number 0 is empty space.
  std::uint8_t highest_level_ = 0;
  std::uint64_t highest_nodes_ = 0;  // Of that level.
  bool has_timeline_ = false;
  std::unordered_map<NodeNumber, Extent> extents_;
  std::unordered_map<NodeNumber, TileSet::Key> painted_;
};

void read_hash_line(std::string_view line, Tree& tree, PatternBuilder& builder) {
  // The format needs no blank after its two tags.
  if (line.starts_with("#R") || line.starts_with("#r ")) {
    line.remove_prefix(2);
    if (tree.has_nodes()) throw InputError("the rule must come before the nodes");
    builder.set_rule(line);
  } else if (line.starts_with("#G")) {
    line.remove_prefix(2);
    builder.pattern().generation = take_generation(line);
  } else if (take_tag(line, "#FRAMES") || take_tag(line, "#FRAME")) {
    tree.note_timeline();
    builder.add_notice("the file's timeline was dropped; its current frame was read");
  } else {
    builder.add_tagged_line(line);
  }
}

}  // namespace

void read_macrocell(TextReader& text, PatternBuilder& builder) {
  Tree tree(builder);
  for (text.skip_line(); const auto raw = text.line(); text.skip_line()) {
    const std::string_view line = trim(*raw);
    if (line.starts_with('#')) {
      read_hash_line(line, tree, builder);
    } else if (line.empty() || is_fence(line)) {
      builder.pass_over(*raw);
    } else {
      const bool raster = line[0] == '.' || line[0] == '*' || line[0] == '$';
      raster ? tree.add_raster(line) : tree.add_branch(line);
    }
  }
  tree.expand();
}

}  // namespace toruslife::formats
