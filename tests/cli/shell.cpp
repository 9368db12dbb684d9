#include "tests/cli/shell.hpp"

#include <nlohmann/json.hpp>

#include "tests/support/child.hpp"

namespace toruslife::testing_support {

nlohmann::json Outcome::json() const {
  return nlohmann::json::parse(out);
}

Outcome ShellTest::shell(const std::string& script) const {
  const Scratch logs;
  const Child::Environment environment{{"HERE", scratch.folder()},
                                       {"LOGS", logs.folder()},
                                       {"PROGRAMS", TORUSLIFE_FOLDER},
                                       {"XDG_CACHE_HOME", TORUSLIFE_FOLDER "/test-cache"},
                                       {"ENGINE", "--engine=" + GetParam()}};
  const std::string start =
      R"(cd "$HERE"; PATH="$PROGRAMS:$PATH"; exec </dev/null 2>"$LOGS/err"; )";
  Child child({"bash", "-c", start + script}, environment, logs / "out");
  const int status = child.wait().value_or(-1);
  return {status, logs.read("out"), logs.read("err")};
}

Outcome ShellTest::toruslife(const std::string& arguments) const {
  Outcome outcome = shell("toruslife " + arguments + " $ENGINE");
  EXPECT_EQ(outcome.status, 0) << arguments << "\n" << outcome.err;
  return outcome;
}

}  // namespace toruslife::testing_support
