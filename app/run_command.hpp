#pragma once

#include "app/options.hpp"

namespace toruslife {

/// `toruslife run`. Returns the exit status.
int run_command(const StartOptions& start_options, const RunOptions& options);

}  // namespace toruslife
