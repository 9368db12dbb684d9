#pragma once

#include <vector>

#include "kernels/circuit/problem.hpp"

namespace toruslife {

/// Few gates for one cell. The problem's variables are the first signals, and the last gate is the
/// output. The effort is a fixed number of moves, so the result does not depend on the machine.
std::vector<Gate> search_gates(const Problem& problem);

}  // namespace toruslife
