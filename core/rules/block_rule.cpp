#include "core/rules/block_rule.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace toruslife {
namespace {

constexpr unsigned kNW = 256, kN = 128, kNE = 64, kW = 32, kE = 8, kSW = 4, kS = 2, kSE = 1;
constexpr unsigned kMoore = 511 & ~kMiddleCell;

constexpr std::array<std::string_view, 5> kLetters = {"", "ce", "aceikn", "aceijknqry",
                                                      "aceijknqrtwyz"};

// Alan Hensel's arrangements, in the order of kLetters. Those of 5 to 7 are their complements.
constexpr std::array<std::array<unsigned, 13>, 5> kPictures = {{
    {},
    {kNE, kN},
    {kN | kNE, kNE | kSE, kN | kE, kN | kS, kN | kSE, kNE | kSW},
    {kN | kNE | kE, kNE | kSE | kSW, kN | kE | kS, kNW | kN | kNE, kN | kNE | kW, kN | kE | kSW,
     kN | kNE | kSE, kN | kNE | kSW, kN | kNE | kS, kN | kSE | kSW},
    {kN | kNE | kE | kSE, kNW | kNE | kSE | kSW, kN | kE | kS | kW, kN | kNE | kSE | kS,
     kN | kNE | kS | kW, kN | kNE | kSE | kW, kNW | kN | kNE | kSE, kN | kNE | kE | kSW,
     kN | kNE | kE | kS, kNW | kN | kNE | kS, kN | kNE | kSW | kW, kN | kNE | kSE | kSW,
     kN | kNE | kS | kSW},
}};

unsigned flipped(unsigned block) {
  return (block & 0700U) >> 6 | (block & 0070U) | (block & 0007U) << 6;
}

unsigned transposed(unsigned block) {
  return (block & (kNW | kMiddleCell | kSE)) | (block & (kN | kE)) >> 2 | (block & (kW | kS)) << 2 |
         (block & kNE) >> 4 | (block & kSW) << 4;
}

/// The indices of the blocks that meet a condition.
TransitionTable blocks_of(Condition condition, Neighbourhood neighbourhood) {
  const unsigned middle = condition.transition == Transition::Survival ? kMiddleCell : 0;
  TransitionTable blocks;
  if (condition.letter == kAnyLetter) {
    const unsigned mask = neighbour_mask(neighbourhood);
    for (unsigned block = 0; block < 512; ++block) {
      blocks[block] =
          (block & kMiddleCell) == middle && std::popcount(block & mask) == condition.count;
    }
    return blocks;
  }
  // Flipping and transposing in turn visits all eight symmetries.
  unsigned block = hensel_picture(condition.count, condition.letter) | middle;
  for (int turn = 0; turn < 8; ++turn) {
    blocks[block] = true;
    block = turn % 2 == 0 ? flipped(block) : transposed(block);
  }
  return blocks;
}

}  // namespace

unsigned neighbour_mask(Neighbourhood neighbourhood) {
  switch (neighbourhood) {
    case Neighbourhood::Hexagonal:
      return kMoore & ~(kNE | kSW);
    case Neighbourhood::VonNeumann:
      return kN | kW | kE | kS;
    default:
      return kMoore;
  }
}

int max_neighbours(Neighbourhood neighbourhood) {
  return std::popcount(neighbour_mask(neighbourhood));
}

std::string_view hensel_letters(int count) {
  return kLetters.at(std::min(count, 8 - count));
}

unsigned hensel_picture(int count, char letter) {
  const unsigned picture =
      kPictures.at(std::min(count, 8 - count)).at(hensel_letters(count).find(letter));
  return count > 4 ? picture ^ kMoore : picture;
}

Coverage coverage(const BlockRule& rule, Condition condition) {
  const TransitionTable blocks = blocks_of(condition, rule.neighbourhood);
  const TransitionTable alive = rule.table & blocks;
  if (alive.none()) return Coverage::None;
  return alive == blocks ? Coverage::All : Coverage::Some;
}

void set_condition(BlockRule& rule, Condition condition, bool alive) {
  const TransitionTable blocks = blocks_of(condition, rule.neighbourhood);
  rule.table = alive ? rule.table | blocks : rule.table & ~blocks;
}

bool is_totalistic(const BlockRule& rule) {
  for (const Transition transition : {Transition::Birth, Transition::Survival}) {
    for (int count = 0; count <= max_neighbours(rule.neighbourhood); ++count) {
      if (coverage(rule, {transition, count}) == Coverage::Some) return false;
    }
  }
  return true;
}

bool is_isotropic(const BlockRule& rule) {
  for (unsigned block = 0; block < 512; ++block) {
    const bool alive = rule.table[block];
    if (alive != rule.table[flipped(block)] || alive != rule.table[transposed(block)]) return false;
  }
  return rule.neighbourhood == Neighbourhood::Moore;
}

}  // namespace toruslife
