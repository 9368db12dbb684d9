#include <nlohmann/json.hpp>

#include "core/formats/limits.hpp"
#include "core/formats/read.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/reference.hpp"

namespace toruslife::testing_support {
namespace {

class RunCommand : public ShellTest {
 protected:
  RunCommand() { scratch.write("glider.rle", "#N Glider\nx = 3, y = 3\nbo$2bo$3o!"); }

  /// The whole grid of a saved file.
  [[nodiscard]] Bitmap grid_in(const std::string& name) const {
    const Pattern saved = read_pattern(scratch / name);
    const Point corner = from_golly(*saved.position, *saved.rule->size);
    return saved.cells.read(
        rect_at({saved.box.x - corner.x, saved.box.y - corner.y}, *saved.rule->size));
  }
};

TEST_P(RunCommand, StepsASoupAsTheReferenceDoes) {
  const std::string soup = "run --size 70x45 --rule B36/S23 --seed 5 --density 0.3 --json";
  toruslife(soup + " --output start.rle");
  const nlohmann::json report = toruslife(soup + " --generations 21 --output end.mc.gz").json();
  const Bitmap expected =
      reference_step(grid_in("start.rle"), parse_rule("B36/S23").rule, Topology::Torus, 0, 21);
  EXPECT_EQ(grid_in("end.mc.gz"), expected);
  EXPECT_NEAR(grid_in("start.rle").population(), 0.3 * 70 * 45, 100);
  EXPECT_EQ(report["generation"], 21);
  EXPECT_EQ(report["population"], expected.population());
  EXPECT_EQ(report["width"], 70);
  EXPECT_EQ(report["height"], 45);
  EXPECT_EQ(report["rule"], "B36/S23");
  EXPECT_EQ(report["engine"], GetParam());
  EXPECT_GT(report["seconds"], 0);
}

TEST_P(RunCommand, ShowsAFreshSeedThatGivesTheSameSoupAgain) {
  const nlohmann::json first = toruslife("run --json -o a.rle").json();
  EXPECT_EQ(first["width"], 1024);
  EXPECT_TRUE(
      toruslife("run -o b.rle --seed " + first["seed"].dump()).out.contains(first["seed"].dump()));
  EXPECT_TRUE(scratch.read("a.rle") == scratch.read("b.rle"));
}

TEST_P(RunCommand, ChainsThroughPipesAndCountsOn) {
  const Outcome outcome = shell(
      "toruslife run - --size 20x10 -g 4 -o - $ENGINE <glider.rle | gzip |"
      "toruslife run - -g 4 -o - $ENGINE");
  EXPECT_EQ(outcome.out,
            "#CXRLE Pos=1,1 Gen=8\n#N Glider\nx = 3, y = 3, rule = B3/S23:T20,10\nbo$2bo$3o!\n");
}

TEST_P(RunCommand, TransformsBeforeStepping) {
  const std::string soup = "run --size 37x20 --seed 1 ";
  toruslife(soup + "-o start.rle");
  const std::pair<const char*, Orientation> turns[] = {{"transpose", kTranspose},
                                                       {"rotate-cw", kRotateClockwise},
                                                       {"rotate-ccw", kRotateAnticlockwise},
                                                       {"flip-x", kFlipX},
                                                       {"flip-y", kFlipY},
                                                       {"invert --transform invert", {}}};
  for (const auto& [name, orientation] : turns) {
    toruslife(soup + "-g 2 -o end.rle --transform " + name);
    EXPECT_EQ(grid_in("end.rle"),
              reference_step(reference_orient(grid_in("start.rle"), orientation), conway_life(),
                             Topology::Torus, 0, 2))
        << name;
  }
  EXPECT_TRUE(toruslife("run glider.rle --size 3x3 --transform invert --print")
                  .out.starts_with("O.O\nOO.\n...\n"));
}

TEST_P(RunCommand, WritesPicturesWithNoDisplay) {
  const Outcome outcome = toruslife(
      "run glider.rle -g 8 -o a.png -o a.GIF --region -5,-5,20,10 --pixels 100 --colours trail "
      "--print --json");
  EXPECT_EQ(outcome.json()["population"], 5);
  using namespace std::string_literals;
  EXPECT_EQ(scratch.read("a.png").substr(12, 12), "IHDR\0\0\0\x64\0\0\0\x32"s);
  EXPECT_EQ(scratch.read("a.GIF").substr(0, 10), "GIF89a\x64\0\x32\0"s);
}

TEST_P(RunCommand, RefusesBadInputByItsCauseAndKeepsTheOldOutput) {
  scratch.write("old.rle", "old");
  const std::pair<const char*, const char*> cases[] = {
      {"--size 0x5", "--size"},
      {"--size 5x", "--size"},
      {"--size 2000000000x1", "too large"},
      {"--size 1000000000x1000000000", "too large"},
      {"--generations -1", "--generations"},
      {"--generations 1e19", "--generations"},
      {"--generations 1.5", "--generations"},
      {"--generations 1.000", "--generations"},
      {"--generations 1.25e1", "--generations"},
      {"--stats glider.rle", ".csv"},
      {"--pixels 8193", "--pixels"},
      {"--frames 2001", "--frames"},
      {"--density 1.1", "--density"},
      {"--density nan", "--density"},
      {"--rule B9/S", "B9/S"},
      {"--rule B3/S23:K20,20", "Klein"},
      {"--transform spin", "rotate-cw"},
      {"--frobnicate", "--frobnicate"},
      {"absent.rle", "absent.rle"},
      {"-", "standard input: the file is empty"},
      {"glider.rle --size 2x9", "too large"},
      {"-g 1e15 -o a.jpg", ".rle"},
      {"-g 1e15 -o absent/a.rle", "absent/a.rle"},
      {"-g 1e15 --rule /2/3 -o a.cells", "two states"},
      {"-o - --json", "standard output"},
  };
  for (const auto& [arguments, cause] : cases) {
    const Outcome outcome = shell(std::string("toruslife run $ENGINE -o old.rle ") + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_TRUE(outcome.err.contains(cause)) << arguments << "\n" << outcome.err;
    EXPECT_EQ(outcome.out, "") << arguments;
  }
  EXPECT_EQ(scratch.read("old.rle"), "old");
  EXPECT_EQ(scratch.file_count(), 2);
}

TEST_P(RunCommand, RefusesHugePatternsUnderAMemoryCap) {
  const std::string capped = "ulimit -v 1000000; toruslife ";
  if (shell(capped + "--version").status != 0) GTEST_SKIP() << "a sanitizer needs more memory";
  std::string wide = "x = 0, y = 0\n";
  for (int band = 0; band < 4000; ++band) wide += "1000000o128$";
  scratch.write("wide.rle", wide);
  scratch.write("grid.rle", "x = 1, y = 1, rule = B3/S23:T100000,100000\no!");
  scratch.write("long.rle", "");
  std::filesystem::resize_file(scratch / "long.rle", kMaxTextBytes + 1);
  EXPECT_TRUE(shell(capped + "run long.rle").err.contains("limit of 64 GiB"));
  for (const char* name : {"wide.rle", "grid.rle"}) {
    const Outcome outcome = shell(capped + "run --engine cpu " + name);
    EXPECT_EQ(outcome.status, 2) << name;
    EXPECT_TRUE(outcome.err.contains("too large")) << outcome.err;
  }
}

TEST_P(RunCommand, LeavesTheOldFileWholeWhenTheDiskFills) {
  scratch.write("old.rle", "old");
  const Outcome outcome = shell("ulimit -f 400; toruslife run -o old.rle $ENGINE");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(outcome.err.contains("cannot write old.rle")) << outcome.err;
  EXPECT_EQ(scratch.read("old.rle"), "old");
}

// script(1) gives it a terminal. Ctrl+C is typed once the progress bar has appeared.
TEST_P(RunCommand, ShowsProgressAtATerminalAndSavesOnCtrlC) {
  if (shell("command -v script").status != 0) GTEST_SKIP() << "script is not installed";
  const Outcome outcome = shell(
      "{ until grep -qs 'Stepping.*%' screen; do sleep 0.05; done; printf '\\003'; } |"
      "SHELL=/bin/sh script -qefc \"exec toruslife run glider.rle --size 16x16 -g 1e17 -o a.rle "
      "$ENGINE\" screen");
  ASSERT_EQ(outcome.status, 130) << outcome.out;
  const std::uint64_t reached = read_pattern(scratch / "a.rle").generation;
  EXPECT_TRUE(outcome.out.contains("interrupted at generation " + std::to_string(reached)));
  toruslife("run glider.rle --size 16x16 -o b.rle -g " + std::to_string(reached % 64));
  EXPECT_EQ(grid_in("a.rle"), grid_in("b.rle"));
}

// The table's draft appears once the stepping is about to start.
TEST_P(RunCommand, SavesWhenItsTerminalOrItsReaderHasGone) {
  const std::string run =
      "env --default-signal toruslife run glider.rle --size 16 -g 1e17 $ENGINE ";
  const std::string once_stepping =
      " --stats x.csv & until compgen -G '.*.part'; do sleep 0.05; done; ";
  EXPECT_EQ(shell(run + "-o hup.rle" + once_stepping + "kill -HUP $!; wait $!").status, 130);
  shell(run + "-o twice.rle" + once_stepping +
        "for i in {1..9}; do kill $!; sleep 0.01; done; wait");
  shell("exec 3> >(:); wait $!; " + run + "-o tee.rle 2>&3" + once_stepping + "kill $!; wait");
  const Outcome head = shell(run + "-o head.rle --stats - | head -1");
  EXPECT_EQ(head.out, "generation,population\n");
  for (const char* name : {"hup.rle", "twice.rle", "tee.rle", "head.rle"}) {
    EXPECT_EQ(read_pattern(scratch / name).cells.population(), 5) << name;
  }
}

TEST_P(RunCommand, ReadsCountsWithAnExponent) {
  EXPECT_EQ(toruslife("run --size 8 -g 2.5e2 --json").json()["generation"], 250);
  EXPECT_EQ(toruslife("run --size 8 --seed 1E18 --json").json()["seed"], 1'000'000'000'000'000'000);
}

TEST_P(RunCommand, ObeysTheLogLevel) {
  scratch.write("history.rle", "x = 2, y = 1, rule = LifeHistory\nAB!");
  EXPECT_TRUE(toruslife("run history.rle").err.contains("markings"));
  EXPECT_EQ(shell("SPDLOG_LEVEL=off toruslife run history.rle $ENGINE").err, "");
}

TEST_P(RunCommand, NeverFallsBackFromCuda) {
  const Outcome outcome = shell("CUDA_VISIBLE_DEVICES= toruslife run --engine cuda");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(shell("CUDA_VISIBLE_DEVICES= toruslife run --json").json()["engine"], "cpu");
}

TEST_P(RunCommand, TakesTheCpuIfTheDriverCannotLoadTheKernels) {
  const Outcome outcome =
      shell("CUDA_FORCE_PTX_JIT=1 CUDA_DISABLE_PTX_JIT=1 toruslife run --size 64 -g 3 --json");
  EXPECT_EQ(outcome.json()["engine"], "cpu");
  EXPECT_TRUE(
      outcome.err.contains(GetParam() == "cuda" ? "update the driver" : "Running on the CPU"));
}

TEST_P(RunCommand, HasHelpAndAVersion) {
  EXPECT_TRUE(toruslife("--version").out.starts_with("toruslife "));
  EXPECT_TRUE(toruslife("--help").out.contains("--paused"));
  EXPECT_TRUE(toruslife("run --help").out.contains("--generations"));
}

ON_EACH_ENGINE(RunCommand);

}  // namespace
}  // namespace toruslife::testing_support
