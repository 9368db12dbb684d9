#pragma once

#include "core/engine.hpp"
#include "core/world/commands.hpp"

namespace toruslife {

/// A plain soup with one part copied over the others, so that every cell keeps the density. It has
/// the given size, or is the largest square in it if the symmetry needs one.
Grid symmetric_soup(Engine& engine, Size size, Soup soup, Symmetry symmetry);

}  // namespace toruslife
