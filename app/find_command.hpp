#pragma once

#include "app/options.hpp"

namespace toruslife {

/// `toruslife find`. Returns the exit status.
int find_command(const StartOptions& start_options, const FindCommandOptions& options);

}  // namespace toruslife
