// Reading and editing a 3x3 rule as people think of it: by neighbour count and Hensel letter.
#pragma once

#include <string_view>

#include "core/rules/rule.hpp"

namespace toruslife {

/// The middle cell's bit in an index of a TransitionTable.
inline constexpr unsigned kMiddleCell = 16;

/// The bits of a 3x3 block that are neighbours. The hexagon leaves out NE and SW.
unsigned neighbour_mask(Neighbourhood neighbourhood);

/// 8, 6 or 4.
int max_neighbours(Neighbourhood neighbourhood);

/// The letters for the arrangements of `count` Moore neighbours, in order. 0 and 8 have none.
std::string_view hensel_letters(int count);

/// One of the blocks that a letter stands for; the others are its rotations and reflections.
unsigned hensel_picture(int count, char letter);

enum class Transition { Birth, Survival };

inline constexpr char kAnyLetter = '\0';

/// A class of blocks, such as B3 or S2a. Letters are for the Moore neighbourhood alone.
struct Condition {
  Transition transition = Transition::Birth;
  int count = 0;
  char letter = kAnyLetter;
};

enum class Coverage { None, Some, All };

/// How many of the condition's blocks make a live cell.
Coverage coverage(const BlockRule& rule, Condition condition);

void set_condition(BlockRule& rule, Condition condition, bool alive);

/// Only the number of neighbours matters.
bool is_totalistic(const BlockRule& rule);

/// Hensel letters can spell it: it is a Moore rule that no rotation or reflection changes.
bool is_isotropic(const BlockRule& rule);

}  // namespace toruslife
