#include <nlohmann/json.hpp>

#include "tests/cli/shell.hpp"

namespace toruslife::testing_support {
namespace {

class AnalysisCommands : public ShellTest {
 protected:
  AnalysisCommands() {
    scratch.write("glider.rle", "x = 3, y = 3\nbo$2bo$3o!\n");
    // A glider across the seam, and one with a cell missing.
    scratch.write("world.rle",
                  "#CXRLE Pos=-10,-5\nx = 20, y = 10, rule = B3/S23:T20,10\n"
                  "o$bo$2o17bo3$8bo$9bo$7b2o!\n");
  }
};

TEST_P(AnalysisCommands, FindGivesGollysCoordinates) {
  const auto found = toruslife("find world.rle --pattern glider.rle --top 2 --json").json();
  EXPECT_EQ(found["exact"], 1);
  EXPECT_EQ(found["matches"], nlohmann::json::parse(R"([
      {"x": 9, "y": -5, "distance": 0, "width": 3, "height": 3},
      {"x": -3, "y": 0, "distance": 1, "width": 3, "height": 3}])"));

  const std::string later = "find glider.rle --generations 2 --pattern glider.rle --json";
  EXPECT_EQ(toruslife(later).json()["exact"], 0);
  EXPECT_EQ(toruslife(later + " --all-orientations --dead-border").json()["exact"], 1);
}

TEST_P(AnalysisCommands, CensusCountsByName) {
  const auto report = toruslife("run world.rle --census --json").json();
  EXPECT_EQ(report["census"]["glider"], 1);
  EXPECT_EQ(report["census"]["block"], 0);
  EXPECT_DOUBLE_EQ(report["unaccounted"], 4.0 / 9);
}

TEST_P(AnalysisCommands, UntilPeriodicKeepsToItsLimit) {
  const std::string run = "run glider.rle --size 33x17 --until-periodic --json";
  EXPECT_EQ(toruslife(run).json()["period"], 2244);
  const auto report = toruslife(run + " --generations 2000").json();
  EXPECT_TRUE(report.at("period").is_null());
  EXPECT_EQ(report["generation"], 2000);
}

TEST_P(AnalysisCommands, StatsHasEvenRowsAndTheLast) {
  scratch.write("r.rle", "#CXRLE Gen=7\nx = 3, y = 3\nb2o$2o$bo!\n");
  toruslife("run r.rle --generations 5 --stats r.csv --every 2");
  EXPECT_EQ(scratch.read("r.csv"), "generation,population\n7,5\n9,7\n11,8\n12,9\n");
}

TEST_P(AnalysisCommands, AFullDiskForTheStatsDoesNotLoseTheWorld) {
  EXPECT_EQ(shell("toruslife run glider.rle -g 9 --stats /dev/full -o out.rle $ENGINE").status, 1);
  EXPECT_EQ(toruslife("run out.rle --json").json()["generation"], 9);
}

TEST_P(AnalysisCommands, RefuseBeforeALongRun) {
  for (const auto& [arguments, cause] :
       {std::pair{"run --rule B2/S --census", "objects of Life"},
        {"run --stats none/x.csv", "cannot write"},
        {"run --stats - --json", "standard output"},
        {"find --size 2x9 --pattern glider.rle", "larger than the grid"}}) {
    const Outcome outcome =
        shell(std::string("toruslife ") + arguments + " -g 1000000000000 $ENGINE");
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_TRUE(outcome.err.contains(cause)) << outcome.err;
  }
}

ON_EACH_ENGINE(AnalysisCommands);

}  // namespace
}  // namespace toruslife::testing_support
