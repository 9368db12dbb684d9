// Runs the real program as a user does: from a shell, in a folder of its own.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "tests/support/engine_test.hpp"
#include "tests/support/scratch.hpp"

namespace toruslife::testing_support {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  [[nodiscard]] nlohmann::json json() const;
};

class ShellTest : public EngineTest {
 protected:
  /// `toruslife` is on the script's PATH, and $ENGINE is the option that picks this test's engine.
  Outcome shell(const std::string& script) const;
  /// `toruslife ARGUMENTS $ENGINE`, which must succeed.
  Outcome toruslife(const std::string& arguments) const;

  Scratch scratch;
};

}  // namespace toruslife::testing_support
