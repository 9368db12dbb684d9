// The plain reference that judges every engine: one cell at a time, with no cleverness.
#pragma once

#include <cstdint>
#include <ostream>
#include <random>

#include "core/bitmap.hpp"
#include "core/rules/rule.hpp"

namespace toruslife {

/// Draws the cells in a failure message.
std::ostream& operator<<(std::ostream& out, const Bitmap& cells);

namespace testing_support {

/// The state at any position: wrapped on a torus, 0 outside a plane.
int state_at(const Bitmap& cells, Topology topology, std::int64_t x, std::int64_t y);

/// `cells`, which show `generation`, after `count` more generations.
Bitmap reference_step(Bitmap cells, const Rule& rule, Topology topology, std::uint64_t generation,
                      std::uint64_t count);

Bitmap reference_orient(const Bitmap& cells, Orientation orientation);

/// Each cell is occupied with probability `density`; half of those are in state 1, the rest in any.
Bitmap random_cells(std::mt19937_64& random, Size size, int states, double density);

}  // namespace testing_support
}  // namespace toruslife
