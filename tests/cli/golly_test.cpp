// Golly's command-line program is the outside truth for what we save and for what it saves.
#include <fmt/core.h>

#include "core/formats/read.hpp"
#include "tests/cli/shell.hpp"
#include "tests/support/reference.hpp"

namespace toruslife::testing_support {
namespace {

struct Handover {
  const char* rule;
  const char* algorithm;
  const char* file;
};

class Golly : public ShellTest {
 protected:
  void SetUp() override {
    ShellTest::SetUp();
    if (shell("command -v bgolly").status != 0) GTEST_SKIP() << "bgolly is not installed";
  }

  [[nodiscard]] Pattern saved(const char* name) const { return read_pattern(scratch / name); }
  [[nodiscard]] Bitmap live_cells(const char* name) const {
    const Pattern pattern = saved(name);
    return pattern.cells.read(pattern.cells.bounds().value_or(Rect{}));
  }
};

// A soup fills the grid, so a cell out of place would be clipped, or would meet other neighbours.
TEST_P(Golly, ContinuesWhatWeSaveToTheSameCells) {
  const Handover cases[] = {
      {"B3/S23:T77,50", "QuickLife", "a.rle"},
      {"B36/S23:P64,33", "QuickLife", "a.rle.gz"},
      {"B2/S34H:T40,40", "QuickLife", "a.rle"},
      {"B13/S012V:T41,40", "QuickLife", "a.rle"},
      {"B017/S1:T40,41", "QuickLife", "a.rle"},
      {"B2-a/S12:T50,50", "QuickLife", "a.rle"},
      {"345/2/4:T60,45", "Generations", "a.rle"},
      {"2345/2/40:P60,45", "Generations", "a.rle"},
      {"R2,C0,M1,S5..12,B6..9,NC:T70,60", "Larger than Life", "a.rle"},
      {"R3,C5,M0,S4..12,B5..9,NN:P70,60", "Larger than Life", "a.rle"},
      {"B3/S23:P301,140", "HashLife", "a.mc"},
      {"B3/S23:T77,50", "HashLife", "a.mc.gz"},
      {"345/2/4:P61,45", "Generations", "a.mc"},
  };
  for (const auto& [rule, algorithm, file] : cases) {
    SCOPED_TRACE(fmt::format("{} {}", rule, file));
    const std::string soup = fmt::format("run --rule {} --seed 9 --density 0.4", rule);
    toruslife(fmt::format("{} -g 7 -o {}", soup, file));
    toruslife(soup + " -g 30 -o ours.rle");
    // Its -m is the generation to reach, so this also shows that it has read ours.
    const Outcome golly =
        shell(fmt::format("bgolly -a '{}' -m 30 -o golly.rle {}", algorithm, file));
    ASSERT_EQ(golly.status, 0) << golly.err;
    EXPECT_GT(saved("ours.rle").cells.population(), 0U);
    EXPECT_EQ(live_cells("golly.rle"), live_cells("ours.rle"));
  }
}

TEST_P(Golly, ReadsOurPlaintextAndWeReadItsMacrocell) {
  scratch.write("acorn.rle", "#CXRLE Pos=-40,13\n#N Acorn\nx = 7, y = 3\nbo$3bo$2o2b3o!");
  toruslife("run acorn.rle -o start.cells -o start.rle");
  toruslife("run acorn.rle -g 100 -o ours.rle");
  shell("bgolly -m 100 -o golly.rle start.cells; bgolly -a HashLife -m 100 -o golly.mc start.rle");
  EXPECT_EQ(live_cells("golly.rle"), live_cells("ours.rle"));
  EXPECT_EQ(live_cells("golly.mc"), live_cells("ours.rle"));
  EXPECT_EQ(saved("golly.mc").position, saved("ours.rle").position);
  EXPECT_EQ(saved("golly.mc").generation, 100U);
}

ON_EACH_ENGINE(Golly);

}  // namespace
}  // namespace toruslife::testing_support
