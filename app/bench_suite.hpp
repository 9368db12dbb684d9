#pragma once

#include "app/options.hpp"

namespace toruslife {

/// `toruslife bench --suite`. Returns the exit status.
int bench_suite(const StartOptions& start_options, const BenchOptions& options);

}  // namespace toruslife
