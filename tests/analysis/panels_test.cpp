// The panels' actions on a real simulation, with no window.
#include "core/formats/write.hpp"
#include "tests/analysis/drawing.hpp"
#include "tests/support/child.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/scratch.hpp"
#include "tests/ui/harness.hpp"

namespace toruslife::testing_support {
namespace {

Start start_with(const Bitmap& cells) {
  return {.size = cells.size(), .pattern = std::make_shared<Pattern>(pattern_of(cells))};
}

/// The cell in the middle of the view.
Point looked_at(const Camera& camera) {
  const Point cell = camera.cell_at(camera.middle());
  return {wrap(cell.x, camera.grid().width), wrap(cell.y, camera.grid().height)};
}

class AnalysisPanels : public EngineTest {
 protected:
  static void run(Harness& ui, std::string_view action) {
    ui.context.actions.run(action);
    ui.settle();
  }

  Scratch scratch;
};

TEST_P(AnalysisPanels, FindFliesFromMatchToMatch) {
  Bitmap cells = alone_on({900, 700}, glider(), {40, 50});
  plant(cells, {899, 300}, glider());
  plant(cells, {500, 100}, drawing({"ooo", "o..", ".o."}));
  Harness ui(engine(), start_with(cells));
  ui.context.editor.select(Rect{40, 50, 3, 3});
  ui.press("Ctrl+F");
  ui.press("F6");
  EXPECT_EQ(looked_at(ui.context.camera), (Point{41, 51}));
  ui.press("F6");
  EXPECT_EQ(looked_at(ui.context.camera), (Point{0, 301}));

  run(ui, "find.all_orientations");
  ui.press("F6");
  ui.press("F6");
  EXPECT_EQ(looked_at(ui.context.camera), (Point{501, 101}));
}

TEST_P(AnalysisPanels, FindTakesAFileAndRefusesAHugeSelection) {
  Harness ui(engine(), start_with(alone_on({900, 700}, glider(), {40, 50})));
  ui.press("Ctrl+A");
  ui.press("Ctrl+F");
  ASSERT_EQ(ui.context.messages.cards().size(), 1U);
  EXPECT_TRUE(ui.context.messages.cards()[0].text.contains("too large"));

  write_pattern(scratch / "glider.rle", pattern_of(glider()));
  run(ui, "find.file");
  ui.context.file_chooser.choose(scratch / "glider.rle");
  ui.settle();
  ui.press("F6");
  EXPECT_EQ(looked_at(ui.context.camera), (Point{41, 51}));
}

TEST_P(AnalysisPanels, ARunPausesOnceItHasSettled) {
  Harness ui(engine(), start_with(alone_on({33, 17}, glider())));
  run(ui, "settling.pause");
  ui.context.playback.override_speed(kUnlimitedSpeed);
  run(ui, "run.toggle");
  ASSERT_TRUE(eventually([&] { return !ui.simulation.snapshot()->running; }));
  ui.settle();
  EXPECT_GE(ui.context.world().generation, 2244U);
  EXPECT_LT(ui.context.world().generation, 10'000U);
  ASSERT_EQ(ui.context.messages.cards().size(), 1U);
  EXPECT_TRUE(ui.context.messages.cards()[0].text.starts_with("Period 2,244"));
}

TEST_P(AnalysisPanels, ThePlotOutlivesAStepBackAndIsExported) {
  Harness ui(engine(), start_with(alone_on({32, 32}, drawing({".oo", "oo.", ".o."}))));
  ui.simulation.step(1);
  ui.simulation.step_back(1);
  ui.settle();
  run(ui, "plot.export");
  ui.context.file_chooser.choose(scratch / "plot.csv");
  ui.settle();
  EXPECT_EQ(scratch.read("plot.csv"), "generation,population\n0,5\n1,6\n");
}

ON_EACH_ENGINE(AnalysisPanels);

}  // namespace
}  // namespace toruslife::testing_support
