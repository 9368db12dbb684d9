// Opening, saving and exporting through the action table.
#include <cstdlib>

#include "core/formats/read.hpp"
#include "tests/support/child.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/scratch.hpp"
#include "tests/ui/harness.hpp"
#include "ui/files/desktop_dialog.hpp"
#include "ui/files/file_actions.hpp"

namespace toruslife::testing_support {
namespace {

constexpr const char* kGlider = "#N Glider\n#C It moves.\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!";

class Files : public EngineTest {
 protected:
  void choose(Harness& ui, const char* name) const {
    ASSERT_TRUE(ui.context.file_chooser.is_asking());
    ui.context.file_chooser.choose(scratch / name);
    ui.settle();
  }
  static void answer(Harness& ui, std::size_t choice) {
    ASSERT_NE(ui.context.messages.prompt(), nullptr);
    ui.context.messages.answer(choice);
    ui.settle();
  }

  const Start soup{.size = {40, 30}, .soup = Soup{1}};
  Scratch scratch;
};

TEST_P(Files, OpenStepAndSaveKeepsTheComments) {
  scratch.write("glider.rle", kGlider);
  Harness ui(engine(), soup);
  ui.press("Ctrl+O");
  choose(ui, "glider.rle");
  EXPECT_EQ(ui.context.world().description->file_name, "glider.rle");
  ui.press("Space");
  ui.press("Ctrl+S");
  choose(ui, "later");
  const Pattern saved = read_pattern(scratch / "later.rle");
  EXPECT_EQ(saved.description, parse_pattern(kGlider).description);
  EXPECT_EQ(saved.rule->rule, parse_rule("B36/S23").rule);
  EXPECT_EQ(saved.generation, 1U);
  EXPECT_EQ(saved.cells.population(), 5U);
}

TEST_P(Files, TheSavedNameBecomesTheWorldsOwn) {
  Harness ui(engine(), soup);
  ui.press("Space");
  ui.press("Ctrl+S");
  choose(ui, "mine.rle");
  EXPECT_TRUE(ui.workspace.title().starts_with("toruslife - mine.rle - "));
  EXPECT_EQ(suggested_stem(ui.context), "mine");
  ui.press("Space");
  EXPECT_EQ(suggested_stem(ui.context), "mine-gen-2");
  ui.press("Ctrl+N");
  EXPECT_EQ(suggested_stem(ui.context), "pattern");
}

TEST_P(Files, SavingAsksBeforeItReplacesAFile) {
  scratch.write("old.rle", "old");
  Harness ui(engine(), soup);
  for (const std::size_t choice : {1, 0}) {
    ui.press("Ctrl+S");
    choose(ui, "old");
    EXPECT_EQ(scratch.read("old.rle"), "old");
    answer(ui, choice);
  }
  EXPECT_EQ(read_pattern(scratch / "old.rle").cells.population(), ui.cells().population());
}

TEST_P(Files, ABadFileKeepsTheWorldAndATightGridOffersALargerOne) {
  scratch.write("bad.rle", "x = 1, y = 1, rule = WireWorld\nA!");
  scratch.write("tight.rle", "x = 30, y = 1, rule = B3/S23:T8,8\n30o!");
  Harness ui(engine(), soup);
  const Bitmap before = ui.cells();
  ui.workspace.drop_file(scratch / "bad.rle");
  ui.workspace.drop_file(scratch / "tight.rle");
  ui.settle();
  EXPECT_TRUE(ui.context.messages.cards().back().text.contains("WireWorld"));
  EXPECT_TRUE(ui.cells() == before);
  EXPECT_TRUE(ui.context.messages.prompt()->text.starts_with("The 30x1 pattern"));
  answer(ui, 0);
  EXPECT_EQ(ui.context.snapshot->population, 30U);
}

TEST_P(Files, TheNextFileClearsTheLastOnesErrorAndIsNamedInTheTitle) {
  scratch.write("glider.rle", kGlider);
  Harness ui(engine(), soup);
  ui.workspace.drop_file(scratch / "absent.rle");
  ui.settle();
  ASSERT_EQ(ui.context.messages.cards().size(), 1U);
  ui.workspace.drop_file(scratch / "glider.rle");
  ui.settle();
  EXPECT_TRUE(ui.context.messages.cards().empty());
  EXPECT_EQ(ui.workspace.title(), "toruslife - glider.rle - B36/S23 - gen 0 - pop 5 - paused");
}

TEST_P(Files, SavingDoesNotStartInAFolderThatIsReadOnly) {
  const std::filesystem::path read_only = "/proc/sys";  // For root too.
  Harness ui(engine(), soup);
  ui.press("Ctrl+O");
  ui.context.file_chooser.choose(read_only / "absent.rle");
  ui.press("Ctrl+O");
  EXPECT_EQ(ui.context.file_chooser.folder(), read_only);
  ui.press("Ctrl+S");
  EXPECT_NE(ui.context.file_chooser.folder(), read_only);
}

TEST_P(Files, DroppedTextOpens) {
  Harness ui(engine(), soup);
  open_dropped_text(ui.context, kGlider);
  ui.settle();
  EXPECT_EQ(ui.context.snapshot->population, 5U);
}

TEST_P(Files, TheClipboardOpensWithItsRule) {
  Harness ui(engine(), soup);
  ui.desktop.text = kGlider;
  ui.press("Ctrl+Shift+O");
  EXPECT_EQ(ui.context.world().rule, parse_rule("B36/S23").rule);
  EXPECT_EQ(ui.context.snapshot->population, 5U);
}

TEST_P(Files, ExportShowsTheSelectionOrTheViewAndLeavesTheWorld) {
  using namespace std::string_literals;
  Harness ui(engine(), soup);
  ui.context.actions.run("file.export_gif");
  answer(ui, 0);
  choose(ui, "view");
  EXPECT_EQ(scratch.read("view.gif").substr(0, 10), "GIF89a\x80\x02\xe0\x01"s);  // 640 x 480.
  EXPECT_EQ(ui.context.world().generation, 0U);

  ui.context.editor.select(Rect{38, 0, 4, 2});
  ui.context.actions.run("file.export_png");
  choose(ui, "part");
  EXPECT_EQ(scratch.read("part.png").substr(16, 8), "\0\0\0\x80\0\0\0\x40"s);  // 128 x 64.
}

ON_EACH_ENGINE(Files);

/// A script stands in for zenity, and is all that the PATH holds.
class DesktopsDialog : public ::testing::Test {
 protected:
  DesktopsDialog() { setenv("PATH", scratch.folder().c_str(), 1); }
  ~DesktopsDialog() override { setenv("PATH", path.c_str(), 1); }

  std::unique_ptr<DesktopDialog> start(const std::string& script) {
    scratch.write("zenity", "#!/bin/sh\n" + script);
    std::filesystem::permissions(scratch / "zenity", std::filesystem::perms::owner_all);
    return DesktopDialog::start({.saving = true, .extensions = {".rle"}, .name = "$(a) b.rle"},
                                "/folder", [] {});
  }
  DesktopDialog::Answer answer_of(const std::string& script) {
    const std::unique_ptr<DesktopDialog> dialog = start(script);
    EXPECT_TRUE(eventually([&dialog] { return dialog->answer().has_value(); }));
    return dialog->answer().value_or(DesktopDialog::Answer{});
  }

  std::string path = std::getenv("PATH");
  Scratch scratch;
};

TEST_F(DesktopsDialog, TellsAChoiceFromCancellingAndFromFailing) {
  EXPECT_EQ(DesktopDialog::start({.extensions = {".rle"}}, "/", [] {}), nullptr);
  EXPECT_EQ(answer_of(R"(echo "${3#--filename=}")").path, "/folder/$(a) b.rle");
  const DesktopDialog::Answer cancelled = answer_of("exit 1");
  EXPECT_TRUE(cancelled.worked && cancelled.path.empty());
  EXPECT_FALSE(answer_of("exit 255").worked);
}

TEST_F(DesktopsDialog, NeitherWaitsForTheUserNorOutlivesTheProgram) {
  EXPECT_FALSE(start("/bin/sleep 10000")->answer().has_value());
}

}  // namespace
}  // namespace toruslife::testing_support
