// Keys and the pointer, through the action table and the tools, down to the cells.

#include <array>
#include <filesystem>

#include "core/formats/read.hpp"
#include "core/rules/rule_text.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/reference.hpp"
#include "tests/support/scratch.hpp"
#include "tests/ui/harness.hpp"

namespace toruslife::testing_support {
namespace {

constexpr Size kGrid{40, 30};
constexpr const char* kGlider = "x = 3, y = 3\nbo$2bo$3o!";

Bitmap cells_at(std::initializer_list<Point> points, Size size = kGrid) {
  Bitmap cells(size);
  for (const Point point : points) cells.set(point.x, point.y, 1);
  return cells;
}

class Keys : public EngineTest {};
class Tools : public EngineTest {};

TEST_P(Keys, OfTheDesignAllHaveActions) {
  const Harness ui(engine(), {.size = kGrid});
  for (const char* key : {"Enter",  "P",
                          "Space",  "N",
                          "Tab",    "Backspace",
                          "+",      "-",
                          "Esc",    "Ctrl+Q",
                          "]",      "[",
                          "F",      "Left",
                          "Right",  "Up",
                          "Down",   "F2",
                          "F4",     "F5",
                          "Ctrl+5", "Ctrl+N",
                          "R",      "Ctrl+R",
                          "Ctrl+Z", "Ctrl+Shift+Z",
                          "Ctrl+A", "Ctrl+C",
                          "Ctrl+X", "Ctrl+V",
                          "Ctrl+O", "Ctrl+S",
                          "Del",    "Ctrl+I",
                          ">",      "<",
                          "X",      "Y",
                          "T",      "L",
                          "H",      "F1",
                          "F11"}) {
    EXPECT_NE(ui.context.actions.with_key(key), nullptr) << key;
  }
}

TEST_P(Keys, StepForwardsAndBack) {
  Harness ui(engine(), {.size = kGrid, .soup = Soup{7}});
  const Bitmap start = ui.cells();
  ui.context.preferences.step_size = 5;
  for (const char* key : {"Space", "N", "Tab", "Backspace"}) ui.press(key);
  EXPECT_EQ(ui.cells(), reference_step(start, conway_life(), Topology::Torus, 0, 6));
  EXPECT_NE(ui.workspace.title().find("gen 6 - pop " + std::to_string(ui.cells().population())),
            std::string::npos);
  ui.press("R");
  EXPECT_EQ(ui.cells(), start);
}

TEST_P(Keys, RunAndPauseHoweverFastTheyCome) {
  Harness ui(engine(), {.size = kGrid, .soup = Soup{7}});
  for (int i = 0; i < 101; ++i) ui.context.actions.press("Enter");
  ui.settle();
  EXPECT_TRUE(ui.context.snapshot->running);
  ui.press("Space");
  EXPECT_FALSE(ui.context.snapshot->running);
}

TEST_P(Keys, ChangeTheSpeedBetweenOneAndUnlimited) {
  Harness ui(engine(), {.size = kGrid});
  ui.context.playback.override_speed(45);
  ui.press("+");
  EXPECT_EQ(ui.context.playback.speed(), 60);
  for (int i = 0; i < 30; ++i) ui.press("+");
  EXPECT_EQ(ui.context.playback.speed(), kUnlimitedSpeed);
  for (int i = 0; i < 30; ++i) ui.press("-");
  EXPECT_EQ(ui.context.playback.speed(), 1);
}

TEST_P(Keys, EscapeCancelsThenPausesAndNeverQuits) {
  Harness ui(engine(), {.size = kGrid}, {.running = true});
  ui.desktop.text = kGlider;
  ui.press("Ctrl+V");
  ASSERT_NE(ui.context.editor.pasting(), nullptr);
  ui.press("Esc");
  EXPECT_EQ(ui.context.editor.pasting(), nullptr);
  EXPECT_TRUE(ui.context.snapshot->running);
  ui.press("Esc");
  ui.press("Esc");
  EXPECT_FALSE(ui.context.snapshot->running);
  EXPECT_FALSE(ui.desktop.closed);
}

TEST_P(Keys, EmptyTheGridAndComeCloseEnoughToDrawAtAnyDisplayScale) {
  Harness ui(engine(), {.size = {120, 120}, .soup = Soup{7}});
  for (const double pixels_per_point : {1, 3}) {
    ui.context.camera.set_pixels_per_point(pixels_per_point);
    ui.press("Ctrl+N");
    EXPECT_DOUBLE_EQ(ui.context.camera.scale(), 16 * pixels_per_point);
  }
}

TEST_P(Keys, NameTheColouringUnlessItsPanelShowsIt) {
  Harness ui(engine(), {.size = kGrid});
  ui.press("V");
  ui.context.show_tab(Tab::Colours);
  ui.press("V");
  ASSERT_EQ(ui.context.messages.cards().size(), 1U);
  EXPECT_EQ(ui.context.messages.cards()[0].text, "Colouring by fading trail");
}

TEST_P(Keys, QuitAsksOnlyAboutUnsavedWork) {
  Harness ui(engine(), {.size = kGrid, .soup = Soup{7}});
  ui.press("Ctrl+Q");
  EXPECT_TRUE(std::exchange(ui.desktop.closed, false));

  ui.drag({1, 1}, {9, 1});
  ui.press("Ctrl+Q");
  ASSERT_NE(ui.context.messages.prompt(), nullptr);
  ui.context.messages.answer(2);
  EXPECT_FALSE(ui.desktop.closed);
  ui.press("Ctrl+Q");
  ui.context.messages.answer(1);
  EXPECT_TRUE(ui.desktop.closed);
}

TEST_P(Keys, QuitGoesAheadOnlyOnceTheWorkIsSaved) {
  const Scratch scratch;
  const std::filesystem::path file = scratch / "work.rle";
  Harness ui(engine(), {.size = kGrid});
  ui.drag({1, 1}, {9, 1});
  for (const std::filesystem::path& choice :
       {std::filesystem::path(), file / "no folder.rle", file}) {
    EXPECT_FALSE(ui.desktop.closed);
    ui.press("Ctrl+Q");
    ui.context.messages.answer(0);
    ui.settle();
    ui.context.file_chooser.choose(choice);
    ui.settle();
  }
  EXPECT_TRUE(ui.desktop.closed);
  EXPECT_EQ(read_pattern(file).cells.population(), 9U);
}

TEST_P(Tools, DrawAnUnbrokenStrokeAcrossTheSeamAndUndoItAsOne) {
  Harness ui(engine(), {.size = kGrid});
  ui.point_at({38, 5});
  ui.context.editor.press(Button::Left);
  ui.settle();
  ui.point_at({41, 5});
  ui.point_at({41, 7});
  ui.context.editor.release(Button::Left);
  EXPECT_EQ(ui.cells(), cells_at({{38, 5}, {39, 5}, {0, 5}, {1, 5}, {1, 6}, {1, 7}}));
  ui.drag({-1, 5}, {1, 5}, Button::Right);
  EXPECT_EQ(ui.cells(), cells_at({{38, 5}, {1, 6}, {1, 7}}));
  ui.press("Ctrl+Z");
  ui.press("Ctrl+Z");
  EXPECT_EQ(ui.cells(), Bitmap(kGrid));
}

TEST_P(Tools, AClickTogglesACellButADragFromItDraws) {
  Harness ui(engine(), {.size = kGrid});
  ui.click({2, 3});
  ui.drag({2, 3}, {4, 3});
  ui.click({3, 3});
  EXPECT_EQ(ui.cells(), cells_at({{2, 3}, {4, 3}}));
}

TEST_P(Tools, DrawTheChosenStateUntilTheRuleLacksIt) {
  Harness ui(engine(), {.rule = parse_rule("345/2/4").rule, .size = kGrid});
  ui.context.editor.set_state(3);
  ui.click({2, 3});
  EXPECT_EQ(ui.cells().get(2, 3), 3);
  ui.simulation.apply(Configure{.rule = conway_life()});
  ui.settle();
  ui.click({2, 3});
  EXPECT_EQ(ui.cells().get(2, 3), 1);
}

TEST_P(Tools, SelectAcrossTheSeamButNeverMoreThanTheGrid) {
  Harness ui(engine(), {.size = kGrid});
  const Editor& editor = ui.context.editor;
  ui.press("F4");
  ui.drag({2, 3}, {-3, 1});
  EXPECT_EQ(editor.selection(), (Rect{37, 1, 6, 3}));
  ui.drag({5, 5}, {100, 6});
  EXPECT_EQ(editor.selection(), (Rect{5, 5, 40, 2}));
  ui.drag({5, 5}, {8, 8});
  ui.click({12, 9}, Button::Left, true);
  EXPECT_EQ(editor.selection(), (Rect{5, 5, 8, 5}));
  ui.click({20, 20});
  EXPECT_EQ(editor.selection(), std::nullopt);
}

TEST_P(Tools, CutAndPasteThroughTheClipboardAcrossTheSeam) {
  Harness ui(engine(), {.size = kGrid});
  ui.drag({10, 10}, {12, 10});
  ui.click({10, 12});
  ui.press("F4");
  ui.drag({10, 10}, {12, 12});
  ui.context.actions.press("Ctrl+X");
  ui.press("Ctrl+V");
  EXPECT_EQ(parse_pattern(ui.desktop.text).to_bitmap(),
            cells_at({{0, 0}, {1, 0}, {2, 0}, {0, 2}}, {3, 3}));
  ui.press("Left");
  ui.click({1, 0});
  EXPECT_EQ(ui.cells(), cells_at({{39, 29}, {0, 29}, {1, 29}, {39, 1}}));
  EXPECT_EQ(ui.context.editor.pasting(), nullptr);
}

TEST_P(Tools, CutAndPasteMoreThanTheDesktopsClipboardTakes) {
  constexpr Size kLarge{6000, 6000};
  Harness ui(engine(), {.size = kLarge, .soup = Soup{7}});
  const std::uint64_t population = ui.context.snapshot->population;
  ui.press("Ctrl+A");
  ui.press("Ctrl+X");
  EXPECT_EQ(ui.context.snapshot->population, 0U);
  EXPECT_LT(ui.desktop.text.size(), 100U);
  ui.press("Ctrl+V");
  ui.click({10, 10});
  EXPECT_EQ(ui.context.snapshot->population, population);
}

TEST_P(Tools, TurnAPasteAsTheKeysTurnCells) {
  const std::array<std::pair<const char*, Orientation>, 5> turns{{{">", kRotateClockwise},
                                                                  {"<", kRotateAnticlockwise},
                                                                  {"X", kFlipX},
                                                                  {"Y", kFlipY},
                                                                  {"T", kTranspose}}};
  Harness ui(engine(), {.size = kGrid});
  ui.desktop.text = "x = 4, y = 2\n4o$o!";
  ui.context.preferences.blend = Blend::Copy;
  ui.press("Ctrl+V");
  Bitmap expected = parse_pattern(ui.desktop.text).to_bitmap();
  Dice dice(3);
  for (int round = 0; round < 40; ++round) {
    const auto& [key, orientation] = turns[dice.between(0, 4)];
    ui.press(key);
    expected = reference_orient(expected, orientation);
    ui.click({20, 15}, Button::Left, true);
    const Bitmap cells = ui.cells();
    ASSERT_EQ(engine().download(engine().upload(cells), ui.context.editor.ghost().rect), expected);
  }
}

TEST_P(Tools, TransformTheSelectionOrElseTheGrid) {
  Harness ui(engine(), {.size = kGrid});
  ui.drag({10, 10}, {14, 10});
  ui.context.editor.select(Rect{10, 10, 5, 1});
  ui.press(">");
  EXPECT_EQ(ui.context.editor.selection(), (Rect{12, 8, 1, 5}));
  const Bitmap upright = cells_at({{12, 8}, {12, 9}, {12, 10}, {12, 11}, {12, 12}});
  EXPECT_EQ(ui.cells(), upright);
  ui.press("Ctrl+K");
  ui.press("T");
  EXPECT_EQ(ui.cells(), reference_orient(upright, kTranspose));
  EXPECT_EQ(ui.context.camera.grid(), (Size{30, 40}));
}

TEST_P(Tools, SayWhyTheClipboardCannotBePasted) {
  Harness ui(engine(), {.size = kGrid});
  for (const char* text : {"", "milk, eggs and 100%s flour"}) {
    ui.desktop.text = text;
    ui.press("Ctrl+V");
    EXPECT_EQ(ui.context.editor.pasting(), nullptr);
    ASSERT_EQ(ui.context.messages.cards().size(), 1U);
    EXPECT_TRUE(ui.context.messages.cards()[0].text.starts_with("The clipboard"));
    ui.context.messages.dismiss(0);
  }
}

ON_EACH_ENGINE(Keys);
ON_EACH_ENGINE(Tools);

}  // namespace
}  // namespace toruslife::testing_support
