#include "core/analysis/life_objects.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "core/rules/rule.hpp"

namespace toruslife {
namespace {

struct Drawing {
  std::string_view name;
  std::string_view rows;  // One phase: 'o' is alive, and a space starts the next row.
};

constexpr auto kDrawings = std::to_array<Drawing>({
    {"block", "oo oo"},
    {"blinker", "ooo"},
    {"beehive", ".oo. o..o .oo."},
    {"glider", ".o. ..o ooo"},
    {"loaf", ".oo. o..o .o.o ..o."},
    {"boat", "oo. o.o .o."},
    {"ship", "oo. o.o .oo"},
    {"tub", ".o. o.o .o."},
    {"pond", ".oo. o..o o..o .oo."},
    {"long boat", "oo.. o.o. .o.o ..o."},
    {"toad", ".ooo ooo."},
    {"ship-tie", "oo.... o.o... .oo... ...oo. ...o.o ....oo"},
    {"beacon", "oo.. oo.. ..oo ..oo"},
    {"barge", ".o.. o.o. .o.o ..o."},
    {"half-bakery", ".oo.... o..o... .o.o... ..o.oo. ...o..o ....o.o .....o."},
    {"mango", ".oo.. o..o. .o..o ..oo."},
    {"eater 1", "oo.. o.o. ..o. ..oo"},
    {"lightweight spaceship", ".o..o o.... o...o oooo."},
    {"long barge", ".o... o.o.. .o.o. ..o.o ...o."},
    {"aircraft carrier", "oo.. o..o ..oo"},
    {"pulsar",
     "..ooo...ooo.. ............. o....o.o....o o....o.o....o o....o.o....o ..ooo...ooo.. "
     "............. "
     "..ooo...ooo.. o....o.o....o o....o.o....o o....o.o....o ............. ..ooo...ooo.."},
});

Shape drawn(std::string_view rows) {
  std::vector<Probe> cells;
  Probe next{.state = 1};
  for (const char symbol : rows) {
    if (symbol == 'o') cells.push_back(next);
    next = symbol == ' ' ? Probe{0, next.dy + 1, 1} : Probe{next.dx + 1, next.dy, 1};
  }
  return tight_shape(std::move(cells));
}

/// The next generation's cells on an unbounded plane, for a table without B0.
std::vector<Probe> stepped(const Shape& shape, const TransitionTable& table) {
  std::map<std::pair<int, int>, std::size_t> blocks;  // The table's index at each (y, x).
  for (const Probe& cell : shape.cells) {
    for (int bit = 0; bit < 9; ++bit) {
      blocks[{cell.dy + bit / 3 - 1, cell.dx + bit % 3 - 1}] |= std::size_t{1} << bit;
    }
  }
  std::vector<Probe> cells;
  for (const auto& [at, block] : blocks) {
    if (table[block]) cells.push_back({at.second, at.first, 1});
  }
  return cells;
}

TransitionTable life_table() {
  return std::get<BlockRule>(conway_life().kind).table;
}

/// Steps until a form comes round again: a glider's third phase is its first, reflected.
std::vector<Shape> forms_of(Shape phase) {
  const TransitionTable life = life_table();
  std::vector<Shape> forms;
  while (!std::ranges::contains(forms, phase)) {
    for (Shape& form : orientations_of(phase)) forms.push_back(std::move(form));
    phase = tight_shape(stepped(phase, life));
  }
  return forms;
}

}  // namespace

const std::vector<LifeObject>& life_objects() {
  static const std::vector<LifeObject> objects = [] {
    std::vector<LifeObject> all;
    all.reserve(kDrawings.size());
    for (const Drawing& drawing : kDrawings) {
      all.push_back({drawing.name, forms_of(drawn(drawing.rows))});
    }
    return all;
  }();
  return objects;
}

bool lives_in(const LifeObject& object, const Rule& rule) {
  const auto* block_rule = std::get_if<BlockRule>(&rule.kind);
  if (block_rule == nullptr || rule.states != 2) return false;
  const TransitionTable life = life_table();
  for (const TransitionTable& table : phase_tables(*block_rule)) {
    for (const Shape& form : object.forms) {
      if (stepped(form, table) != stepped(form, life)) return false;
    }
  }
  return true;
}

std::vector<Shape> pieces_of(const Shape& shape) {
  std::vector<Shape> pieces;
  std::vector<Probe> rest = shape.cells;
  while (!rest.empty()) {
    std::vector<Probe> piece{rest.back()};
    rest.pop_back();
    for (std::size_t reached = 0; reached < piece.size(); ++reached) {
      const auto apart = [from = piece[reached]](const Probe& cell) {
        return std::abs(cell.dx - from.dx) > 1 || std::abs(cell.dy - from.dy) > 1;
      };
      const auto touching = std::partition(rest.begin(), rest.end(), apart);
      piece.insert(piece.end(), touching, rest.end());
      rest.erase(touching, rest.end());
    }
    pieces.push_back(tight_shape(std::move(piece)));
  }
  return pieces;
}

}  // namespace toruslife
