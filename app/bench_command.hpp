#pragma once

#include "app/options.hpp"

namespace toruslife {

/// `toruslife bench`. Returns the exit status.
int bench_command(const StartOptions& start_options, const BenchOptions& options);

}  // namespace toruslife
