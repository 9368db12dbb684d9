#include <algorithm>
#include <cmath>
#include <utility>

#include "core/rules/rule_text.hpp"
#include "tests/world/model.hpp"

namespace toruslife::testing_support {
namespace {

template <class Visit>
void each_cell(Size size, const Visit& visit) {
  for (std::int64_t y = 0; y < size.height; ++y) {
    for (std::int64_t x = 0; x < size.width; ++x) visit(x, y);
  }
}

int blended(int under, int over, Blend blend) {
  if (blend == Blend::Copy) return over;
  if (blend == Blend::And) return over != 0 ? under : 0;
  if (over == 0) return under;
  return blend == Blend::Or || (blend == Blend::Xor && under == 0) ? over : 0;
}

/// The cell of the plain soup that a symmetric one shows at `cell`.
Point source_of(Point cell, Size size, Symmetry symmetry) {
  using enum Symmetry;
  auto [x, y] = cell;
  const Point opposite{size.width - 1 - x, size.height - 1 - y};
  if (symmetry == HalfTurn && std::pair(opposite.y, opposite.x) < std::pair(y, x)) return opposite;
  for (int turn = 0; symmetry == QuarterTurn && turn < 4; ++turn) {
    if (x < size.width / 2 && y < (size.height + 1) / 2) break;
    x = std::exchange(y, size.width - 1 - x);
  }
  const bool both = symmetry == BothAxes || symmetry == Full;
  if (both || symmetry == LeftRight) x = std::min(x, opposite.x);
  if (both || symmetry == TopBottom) y = std::min(y, opposite.y);
  if ((symmetry == Diagonal || symmetry == Full) && x < y) std::swap(x, y);
  return {x, y};
}

/// On a shrinking torus, live lines that lie closer together across the seam go to the middle. This
/// gives the turn of the old grid, and the offset after it, that take them there.
std::optional<std::pair<std::int64_t, std::int64_t>> gather(std::int64_t from, std::int64_t to,
                                                            std::vector<std::int64_t> live) {
  if (live.empty() || to >= from) return std::nullopt;
  const auto plain = std::ranges::minmax(live);
  for (std::int64_t& line : live) line = (line + from / 2) % from;
  const auto [first, last] = std::ranges::minmax(live);
  if (last - first >= std::min(plain.max - plain.min, to)) return std::nullopt;
  return std::pair(from / 2, (to - (last - first + 1)) / 2 - first);
}

/// The offset nearest to the centred one that keeps every live line, if there is one.
std::int64_t slide(std::int64_t from, std::int64_t to, const std::vector<std::int64_t>& live) {
  const std::int64_t centred = to / 2 - from / 2;
  for (std::int64_t distance = 0; distance <= from; ++distance) {
    for (const std::int64_t offset : {centred - distance, centred + distance}) {
      const auto inside = [&](std::int64_t line) {
        return line + offset >= 0 && line + offset < to;
      };
      if (std::ranges::all_of(live, inside)) return offset;
    }
  }
  return centred;
}

struct Editor {
  ModelWorld world;
  Engine& engine;

  [[nodiscard]] Size size() const { return world.cells.size(); }
  [[nodiscard]] bool holds(Size part) const {
    return part.width <= size().width && part.height <= size().height;
  }

  void put(std::int64_t x, std::int64_t y, int state) {
    const Point cell{wrap(x, size().width), wrap(y, size().height)};
    if (world.topology == Topology::Plane && cell != Point{x, y}) return;
    world.cells.set(cell.x, cell.y, state);
  }
  [[nodiscard]] int at(std::int64_t x, std::int64_t y) const {
    return state_at(world.cells, world.topology, x, y);
  }

  [[nodiscard]] Rect meant(const std::optional<Rect>& region) const {
    Rect rect = region.value_or(whole(size()));
    if (world.topology == Topology::Plane) {
      for (; rect.x < 0; ++rect.x) --rect.width;
      for (; rect.y < 0; ++rect.y) --rect.height;
    }
    const Point used = world.topology == Topology::Plane ? rect.origin() : Point{};
    rect.width = std::min(rect.width, size().width - used.x);
    rect.height = std::min(rect.height, size().height - used.y);
    return rect.width > 0 && rect.height > 0 ? rect : Rect{};
  }

  template <class State>
  void fill(Rect rect, const State& state) {
    each_cell(rect.size(), [&](auto x, auto y) { put(rect.x + x, rect.y + y, state(x, y)); });
  }

  void stamp(const Bitmap& cells, Point corner, Blend blend) {
    fill(rect_at(corner, cells.size()), [&](auto x, auto y) {
      const int state = cells.get(x, y) < world.rule.states ? cells.get(x, y) : 0;
      return blended(at(corner.x + x, corner.y + y), state, blend);
    });
  }

  [[nodiscard]] Bitmap plain_soup(Size grid, Soup soup) const {
    Grid cells = engine.make_grid(grid, 1);
    engine.fill(cells, whole(grid), {Fill::Kind::Soup, soup.seed, soup.density});
    return engine.download(cells, whole(grid));
  }

  bool operator()(const Start& start) {
    world = {Bitmap(start.size, planes_for(start.rule.states)), start.rule, start.topology};
    if (start.pattern) {
      world.generation = start.pattern->generation;
      stamp(start.pattern->to_bitmap(), start.at, Blend::Or);
    } else if (start.soup) {
      stamp(plain_soup(start.size, *start.soup), {}, Blend::Copy);
    }
    return true;
  }

  bool operator()(const Restart& restart) {
    return (*this)(Start{world.rule, world.topology, size(), restart.soup});
  }

  bool operator()(const Configure& change) {
    const Bitmap old = world.cells;
    const Size next = change.size.value_or(size());
    std::vector<std::int64_t> columns;
    std::vector<std::int64_t> rows;
    each_cell(old.size(), [&](auto x, auto y) {
      if (old.get(x, y) == 0) return;
      columns.push_back(x);
      rows.push_back(y);
    });
    const Topology topology = change.topology.value_or(world.topology);
    const auto turn_and_offset = [&](std::int64_t from, std::int64_t to, const auto& live) {
      const auto gathered =
          world.topology == Topology::Torus ? gather(from, to, live) : std::nullopt;
      return gathered.value_or(std::pair(0, to < from ? slide(from, to, live) : to / 2 - from / 2));
    };
    const auto across = turn_and_offset(old.size().width, next.width, columns);
    const auto down = turn_and_offset(old.size().height, next.height, rows);
    Bitmap turned(old.size(), old.planes());
    each_cell(old.size(), [&](auto x, auto y) {
      turned.set((x + across.first) % old.size().width, (y + down.first) % old.size().height,
                 old.get(x, y));
    });
    world.rule = change.rule.value_or(world.rule);
    world.cells = Bitmap(next, planes_for(world.rule.states));
    world.topology = Topology::Plane;
    stamp(turned, {across.second, down.second}, Blend::Copy);
    world.topology = topology;
    return true;
  }

  void dab(Point middle, const Stroke& stroke) {
    const double radius = stroke.brush / 2.0;
    const int offset = (stroke.brush - 1) / 2;
    each_cell({stroke.brush, stroke.brush}, [&](auto x, auto y) {
      if (std::hypot(x + 0.5 - radius, y + 0.5 - radius) > radius) return;
      put(middle.x + x - offset, middle.y + y - offset,
          std::min(stroke.state, world.rule.states - 1));
    });
  }

  bool operator()(const Stroke& stroke) {
    Point from = stroke.points.front();
    dab(from, stroke);
    for (const Point to : stroke.points) {
      const double steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
      for (std::int64_t step = 1; step <= static_cast<std::int64_t>(steps); ++step) {
        dab({from.x + std::llround((to.x - from.x) * step / steps),
             from.y + std::llround((to.y - from.y) * step / steps)},
            stroke);
      }
      from = to;
    }
    return true;
  }

  bool operator()(const Clear& clear) {
    fill(meant(clear.region), [](auto, auto) { return 0; });
    return true;
  }

  bool operator()(const ClearOutside& clear) {
    const Editor old = *this;
    const Rect kept = meant(clear.region);
    (*this)(Clear{});
    fill(kept, [&](auto x, auto y) { return old.at(kept.x + x, kept.y + y); });
    return true;
  }

  bool operator()(const Invert& invert) {
    const Rect rect = meant(invert.region);
    fill(rect, [&](auto x, auto y) { return at(rect.x + x, rect.y + y) == 0 ? 1 : 0; });
    return true;
  }

  bool operator()(const FillSoup& soup) {
    Rect rect = meant(soup.region);
    if (rect.width == 0) return true;
    if (soup.symmetry == Symmetry::None) {
      const Bitmap plain = plain_soup(size(), soup.soup);
      fill(rect, [&](auto x, auto y) {
        return state_at(plain, Topology::Torus, rect.x + x, rect.y + y);
      });
      return true;
    }
    (*this)(Clear{rect});
    if (soup.symmetry >= Symmetry::QuarterTurn) {
      const std::int64_t side = std::min(rect.width, rect.height);
      rect = {rect.x + (rect.width - side) / 2, rect.y + (rect.height - side) / 2, side, side};
    }
    const Bitmap plain = plain_soup(rect.size(), soup.soup);
    fill(rect, [&](auto x, auto y) {
      const Point source = source_of({x, y}, rect.size(), soup.symmetry);
      return plain.get(source.x, source.y);
    });
    return true;
  }

  bool operator()(const Transform& turn) {
    if (!turn.region) {
      world.cells = reference_orient(world.cells, turn.orientation);
      return true;
    }
    const Rect rect = meant(turn.region);
    Bitmap part(rect.size(), world.cells.planes());
    each_cell(rect.size(), [&](auto x, auto y) { part.set(x, y, at(rect.x + x, rect.y + y)); });
    part = reference_orient(part, turn.orientation);
    (*this)(Clear{rect});
    stamp(part, transformed_region(rect, turn.orientation).origin(), Blend::Copy);
    return holds(part.size());
  }

  bool operator()(const Paste& paste) {
    const Bitmap cells = reference_orient(paste.pattern->to_bitmap(), paste.orientation);
    stamp(cells, paste.at, paste.blend);
    return holds(cells.size());
  }
};

}  // namespace

std::ostream& operator<<(std::ostream& out, const ModelWorld& world) {
  return out << rule_text(world.rule, world.topology, world.cells.size()) << ", generation "
             << world.generation << ", " << world.cells;
}

ModelWorld model_of(const World& world) {
  return {world.engine().download(world.grid(), whole(world.size())), world.rule(),
          world.topology(), world.generation()};
}

ModelWorld stepped(ModelWorld world, std::uint64_t count) {
  world.cells = reference_step(world.cells, world.rule, world.topology, world.generation, count);
  world.generation += count;
  return world;
}

std::optional<ModelWorld> applied(const ModelWorld& world, const Command& command, Engine& engine) {
  Editor editor{world, engine};
  return std::visit(editor, command) ? std::optional(std::move(editor.world)) : std::nullopt;
}

}  // namespace toruslife::testing_support
