#include <memory>

#include "core/rules/rule_text.hpp"
#include "tests/world/model.hpp"

namespace toruslife::testing_support {
namespace {

Size random_size(Dice& dice) {
  return dice.coin() ? dice.size(140, 12) : dice.size(20, 70);
}

Point random_point(Dice& dice, Size grid) {
  return {dice.between(-grid.width - 2, grid.width + 2),
          dice.between(-grid.height / 2, grid.height + 2)};
}

Rect random_region(Dice& dice, Size grid) {
  return rect_at(random_point(dice, grid), dice.size(grid.width + 3, grid.height + 3));
}

Orientation random_orientation(Dice& dice) {
  return {dice.coin(), dice.coin(), dice.coin()};
}

Soup random_soup(Dice& dice) {
  return {dice.random(), dice.one_of({0.1, 0.37, 0.5})};
}

Pattern random_pattern(Dice& dice, Size largest, int states) {
  return pattern_of(
      random_cells(dice.random, dice.size(largest.width, largest.height), states, 0.4));
}

Stroke random_stroke(Dice& dice, const ModelWorld& world) {
  Stroke stroke{
      .brush = static_cast<int>(dice.one_of<std::int64_t>({1, 1, 2, dice.between(3, 12)})),
      .state = static_cast<int>(dice.between(0, world.rule.states - 1)),
      .continues = dice.coin()};
  for (std::int64_t left = dice.between(1, 3); left > 0; --left) {
    stroke.points.push_back(random_point(dice, world.cells.size()));
  }
  return stroke;
}

}  // namespace

Rule random_rule(Dice& dice) {
  // Few enough that a GPU does not spend the test compiling: one of each kind.
  return parse_rule(dice.one_of({"B3/S23", "B3/S23", "B36/S23", "B013/S234", "B2-a/S12", "/2/3",
                                 "345/2/4", "23/3/7", "R2,C3,M1,S4..9,B5..7,NM"}))
      .rule;
}

Start random_start(Dice& dice) {
  Start start{random_rule(dice), dice.topology(), random_size(dice)};
  if (dice.coin()) {
    start.soup = random_soup(dice);
    return start;
  }
  Pattern pattern = random_pattern(dice, start.size, start.rule.states);
  pattern.generation = dice.between(0, 3);
  start.at = {dice.between(0, start.size.width - pattern.size().width),
              dice.between(0, start.size.height - pattern.size().height)};
  start.pattern = std::make_shared<Pattern>(std::move(pattern));
  return start;
}

Command random_command(Dice& dice, const ModelWorld& world) {
  const Size grid = world.cells.size();
  const std::optional<Rect> region =
      dice.between(0, 3) == 0 ? std::nullopt : std::optional(random_region(dice, grid));
  switch (dice.between(0, 15)) {
    case 0:
      if (dice.coin()) return random_start(dice);
      return Restart{dice.between(0, 3) == 0 ? std::nullopt : std::optional(random_soup(dice))};
    case 1:
      return Configure{.rule = random_rule(dice)};
    case 2:
      return Configure{.topology = dice.topology()};
    case 3:
      return Configure{dice.coin() ? world.rule : random_rule(dice), dice.topology(),
                       random_size(dice)};
    case 4:
      return Clear{region};
    case 5:
      return ClearOutside{random_region(dice, grid)};
    case 6:
      return Invert{region};
    case 7:
    case 8:
      return FillSoup{region, random_soup(dice), static_cast<Symmetry>(dice.between(0, 7))};
    case 9:
    case 10:
      return Transform{region, random_orientation(dice)};
    case 11:
    case 12:
      return Paste{std::make_shared<Pattern>(random_pattern(dice, grid, dice.one_of({2, 5}))),
                   random_point(dice, grid), random_orientation(dice),
                   dice.one_of({Blend::Or, Blend::Copy, Blend::Xor, Blend::And})};
    default:
      return random_stroke(dice, world);
  }
}

}  // namespace toruslife::testing_support
