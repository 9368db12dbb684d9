// Moves cells between patterns and an engine's grids, in large blocks, passing over empty space.
#pragma once

#include "core/engine.hpp"
#include "core/formats/pattern.hpp"

namespace toruslife {

/// Adds the live cells to `grid` as Blend::Or does, with the top left cell of the pattern's box at
/// `at`. They wrap around the grid, which is at least as large as pattern.occupied(). States of
/// `states` and above are left out. A cancelled call leaves part of the pattern there.
void place_pattern(Engine& engine, Grid& grid, Point at, const Pattern& pattern,
                   int states = kMaxStates, const Progress& progress = ignore_progress);

/// The pattern's box, or one dead cell for an empty box, as a grid: for pasting or searching.
Grid upload_pattern(Engine& engine, const Pattern& pattern,
                    const Progress& progress = ignore_progress);

/// The cells of `region`, which may wrap, as a pattern whose box is that region. It has no
/// position, rule or description.
Pattern capture_region(Engine& engine, const Grid& grid, Rect region,
                       const Progress& progress = ignore_progress);

/// All the live cells, in the smallest box, with its position. The caller adds the rule, the
/// generation and the description.
Pattern capture_grid(Engine& engine, const Grid& grid, const Progress& progress = ignore_progress);

}  // namespace toruslife
