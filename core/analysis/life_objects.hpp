// The objects that a census knows.
#pragma once

#include <string_view>
#include <vector>

#include "core/analysis/shape.hpp"

namespace toruslife {

struct Rule;

struct LifeObject {
  std::string_view name;
  /// Every phase in every orientation, each once. The first is the usual picture.
  std::vector<Shape> forms;
};

/// The commonest objects that Life's soups leave, the commonest first.
const std::vector<LifeObject>& life_objects();

/// Whether every form of the object steps under `rule` as it does in Life.
bool lives_in(const LifeObject& object, const Rule& rule);

/// The groups of cells that touch by side or corner, each in its own box.
std::vector<Shape> pieces_of(const Shape& shape);

}  // namespace toruslife
