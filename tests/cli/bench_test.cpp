#include <nlohmann/json.hpp>

#include "tests/cli/shell.hpp"

namespace toruslife::testing_support {
namespace {

class BenchCommand : public ShellTest {};

TEST_P(BenchCommand, DoesTheWorkThatItReports) {
  const std::string world = " --size 200x90 --seed 3 --generations 50 --json";
  const nlohmann::json run = toruslife("run" + world).json();
  for (const char* batch : {"", " --batch 1", " --batch 7"}) {
    const nlohmann::json bench = toruslife("bench" + world + batch).json();
    for (const char* key : {"generation", "population", "width", "height", "rule", "engine"}) {
      EXPECT_EQ(bench[key], run[key]) << key << batch;
    }
    EXPECT_NE(bench.at("device"), "");
    EXPECT_NEAR(bench["cell_updates_per_second"].get<double>() * bench["seconds"].get<double>(),
                200 * 90 * 50, 1);
  }
}

TEST_P(BenchCommand, PicksCasesOfTheSuiteByName) {
  const nlohmann::json report = toruslife("bench --suite life-1024,cpu-1 -g 4 --json").json();
  ASSERT_EQ(report["cases"].size(), 2U);
  EXPECT_EQ(report["cases"][0]["width"], 1024);
  EXPECT_EQ(report["cases"][1]["name"], "cpu-1-thread");
  EXPECT_GT(report["cases"][1]["cell_updates_per_second"], 0);
  EXPECT_EQ(shell("toruslife bench --suite absent $ENGINE").status, 2);
  EXPECT_EQ(shell("toruslife bench --suite --size 5x5 $ENGINE").status, 2);
}

TEST_P(BenchCommand, SkipsACaseThatDoesNotFitInMemory) {
  const std::string capped = "ulimit -v 1000000; toruslife ";
  if (shell(capped + "--version").status != 0) GTEST_SKIP() << "a sanitizer needs more memory";
  const nlohmann::json report =
      shell(capped + "bench --suite empty-acorn --engine cpu --json").json();
  EXPECT_TRUE(report["cases"].empty());
  EXPECT_TRUE(report["empty_space"][0].contains("skipped"));
}

ON_EACH_ENGINE(BenchCommand);

}  // namespace
}  // namespace toruslife::testing_support
