// Edits that are no longer on show are never lost without a question.
#include <algorithm>

#include "core/formats/read.hpp"
#include "core/rules/rule_text.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/scratch.hpp"
#include "tests/ui/harness.hpp"

namespace toruslife::testing_support {
namespace {

class Unsaved : public EngineTest {
 protected:
  /// An empty grid, with a block drawn at generation 2.
  std::unique_ptr<Harness> start() {
    auto ui = std::make_unique<Harness>(engine(), Start{.size = {40, 30}});
    ui->simulation.step(2);
    ui->simulation.apply(Stroke{{{5, 5}, {6, 5}, {6, 6}, {5, 6}}});
    ui->settle();
    return ui;
  }

  static void answer(Harness& ui, std::string_view label) {
    ASSERT_NE(ui.context.messages.prompt(), nullptr);
    const auto& choices = ui.context.messages.prompt()->choices;
    const auto choice = std::ranges::find(choices, label, &Messages::Choice::label);
    ASSERT_NE(choice, choices.end()) << label;
    ui.context.messages.answer(choice - choices.begin());
    ui.settle();
  }

  static std::uint64_t population_at(Harness& ui, std::uint64_t generation) {
    ui.simulation.go_to(generation);
    ui.settle();
    return ui.context.snapshot->population;
  }
};

TEST_P(Unsaved, ResetKeepsOrDropsLaterEditsAsAsked) {
  const auto ui = start();
  for (const auto& [label, population] : {std::pair{"Keep them", 4U}, {"Drop them", 0U}}) {
    ui->press("R");
    answer(*ui, label);
    EXPECT_EQ(ui->context.world().generation, 0U);
    EXPECT_EQ(population_at(*ui, 5), population);
  }
}

TEST_P(Unsaved, AnEarlierEditWaitsForLeaveToReplaceLaterOnes) {
  const auto ui = start();
  ui->press("Backspace");
  ui->drag({10, 10}, {14, 10});
  answer(*ui, "Cancel");
  EXPECT_EQ(population_at(*ui, 2), 4U);

  ui->press("Backspace");
  ui->drag({20, 20}, {22, 20});
  answer(*ui, "Replace them");
  EXPECT_EQ(ui->context.snapshot->population, 3U);
  EXPECT_EQ(population_at(*ui, 4), 3U);
}

TEST_P(Unsaved, AnEarlierEditThatComesToNothingReplacesNothing) {
  const Paste too_wide{std::make_shared<Pattern>(parse_pattern("60o!"))};
  for (const Command& command : {Command{too_wide}, Command{Configure{.size = Size{0, 0}}}}) {
    const auto ui = start();
    ui->press("Backspace");
    ui->simulation.apply(command);
    ui->settle();
    answer(*ui, "Replace them");
    if (std::holds_alternative<Paste>(command)) answer(*ui, "Cancel");
    EXPECT_EQ(population_at(*ui, 4), 4U) << command_name(command);
  }
}

TEST_P(Unsaved, ARefusedEditDoesNotHoldUpTheNext) {
  const auto ui = start();
  ui->press("Backspace");
  for (const Command& command : {Command{Configure{.size = Size{0, 0}}},
                                 Command{Stroke{.points = {{20, 20}}, .continues = true}}}) {
    ui->simulation.apply(command);
    ui->settle();
    answer(*ui, "Replace them");
  }
  EXPECT_EQ(ui->context.snapshot->population, 1U);
}

TEST_P(Unsaved, LeaveToReplaceLaterEditsIsAskedOnlyOnce) {
  Harness ui(engine(), Start{.size = {40, 30}}, {.history = {.checkpoints = 0, .longest_undo = 0}});
  ui.simulation.step(2);
  ui.simulation.apply(Stroke{{{5, 5}}});
  ui.simulation.step_back();
  ui.simulation.apply(Invert{});
  ui.settle();
  answer(ui, "Replace them");
  answer(ui, "Go ahead");
  EXPECT_EQ(ui.context.messages.prompt(), nullptr);
  EXPECT_EQ(ui.context.snapshot->population, 40U * 30);
}

TEST_P(Unsaved, UndoFromAnEarlierGenerationAsksAboutLaterEdits) {
  const auto ui = start();
  ui->press("Backspace");
  ui->press("Ctrl+Z");
  answer(*ui, "Cancel");
  EXPECT_EQ(population_at(*ui, 2), 4U);

  ui->press("Backspace");
  ui->press("Ctrl+Z");
  answer(*ui, "Undo them");
  EXPECT_EQ(ui->context.world().generation, 0U);
  EXPECT_EQ(population_at(*ui, 2), 0U);
}

TEST_P(Unsaved, QuittingAsksAboutEditsThatAreOutOfSight) {
  for (const char* away : {"Backspace", "Ctrl+5"}) {
    const auto ui = start();
    ui->press(away);
    ui->press("Ctrl+Q");
    EXPECT_FALSE(ui->desktop.closed) << away;
    answer(*ui, "Quit without saving");
    EXPECT_TRUE(ui->desktop.closed) << away;
  }
}

TEST_P(Unsaved, NothingIsAskedAboutSavedOrUndoneEdits) {
  const Scratch scratch;
  const auto saved = start();
  saved->simulation.save(scratch / "block.rle");
  saved->press("R");
  saved->press("Ctrl+Q");
  EXPECT_TRUE(saved->desktop.closed);

  const auto undone = start();
  undone->press("Ctrl+Z");
  undone->press("Ctrl+Q");
  EXPECT_TRUE(undone->desktop.closed);
}

TEST_P(Unsaved, ResetSaysThatTheRuleHasGoneBack) {
  Harness ui(engine(), {.size = {40, 30}});
  ui.simulation.step(1);
  ui.simulation.apply(Configure{.rule = parse_rule("B36/S23").rule});
  ui.settle();
  ui.press("R");
  ASSERT_EQ(ui.context.messages.cards().size(), 1U);
  EXPECT_TRUE(ui.context.messages.cards()[0].text.starts_with("The rule is B3/S23 again"));
}

ON_EACH_ENGINE(Unsaved);

}  // namespace
}  // namespace toruslife::testing_support
