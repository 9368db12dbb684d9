#include "core/world/history.hpp"

#include "core/rules/rule_text.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/world/fragile_engine.hpp"
#include "tests/world/model.hpp"

namespace toruslife::testing_support {
namespace {

const Start kSoup{.size = {67, 45}, .soup = Soup{1}};
constexpr HistoryLimits kEagerCheckpoints{.checkpoint_spacing = 0};

void advance(History& history, std::uint64_t count) {
  for (std::uint64_t done = 0; done < count;) done += history.advance_batch(count - done);
}

void step(History& history, std::uint64_t count = 1) {
  history.end_action();
  advance(history, count);
}

/// One random edit or run, as an action of its own.
void act(History& history, Dice& dice) {
  if (dice.between(0, 2) == 0) return step(history, dice.between(1, 20));
  while (true) {
    const ModelWorld now = model_of(history.world());
    const Command command = random_command(dice, now);
    if (!applied(now, command, history.world().engine())) continue;
    history.end_action();
    history.apply(command);
    return;
  }
}

class Histories : public EngineTest {};

TEST_P(Histories, FiveStepsAndOneBackEqualFourSteps) {
  Dice dice(1);
  for (int round = 0; round < 40; ++round) {
    History history(engine(), random_start(dice));
    const ModelWorld first = model_of(history.world());
    for (int count = 0; count < 5; ++count) step(history);
    history.go_to(history.world().generation() - 1);
    ASSERT_EQ(model_of(history.world()), stepped(first, 4));
  }
}

TEST_P(Histories, AnyActionsUndoneRestoreTheWorldAndRedoneReturn) {
  Dice dice(2);
  for (std::size_t round = 0; round < 30; ++round) {
    History history(engine(), random_start(dice),
                    {.checkpoints = round % 5, .checkpoint_spacing = 0});
    std::vector<ModelWorld> states{model_of(history.world())};
    for (int action = 0; action < 25; ++action) {
      act(history, dice);
      states.push_back(model_of(history.world()));
    }
    for (std::size_t left = states.size() - 1; left > 0; --left) {
      history.undo();
      ASSERT_EQ(model_of(history.world()), states[left - 1]);
    }
    EXPECT_EQ(history.status().undo, "");
    for (std::size_t next = 1; next < states.size(); ++next) {
      history.redo();
      ASSERT_EQ(model_of(history.world()), states[next]);
    }
    EXPECT_EQ(history.status().redo, "");
  }
}

TEST_P(Histories, MatchAHistoryOfFullCopies) {
  Dice dice(3);
  for (std::size_t round = 0; round < 24; ++round) {
    History history(engine(), random_start(dice),
                    {.checkpoints = round % 6, .checkpoint_spacing = 0});
    ModelHistory model(model_of(history.world()));
    const auto both = [&](const auto& action) {
      action(history);
      action(model);
    };
    for (int action = 0; action < 250; ++action) {
      const std::int64_t kind = dice.between(0, 12);
      const auto near = std::max<std::int64_t>(model.world().generation + dice.between(-12, 8), 0);
      if (kind < 3) {
        const Command command = random_command(dice, model.world());
        if (model.apply(command, engine())) history.apply(command);
      } else if (kind < 6) {
        if (kind < 5) both([](auto& either) { either.end_action(); });
        const std::uint64_t count = dice.between(1, 6);
        advance(history, count);
        model.advance(count);
      } else if (kind < 8) {
        both([](auto& either) { either.undo(); });
      } else if (kind < 10) {
        both([](auto& either) { either.redo(); });
      } else if (kind < 12 || dice.coin()) {
        both([near](auto& either) { either.go_to(near); });
      } else {
        both([](auto& either) { either.reset(); });
      }
      ASSERT_EQ(model_of(history.world()), model.world())
          << round << ", " << action << ": " << kind;
      ASSERT_EQ(history.status().undo.empty(), !model.can_undo());
      ASSERT_EQ(history.status().redo.empty(), !model.can_redo());
    }
  }
}

TEST_P(Histories, TheTimelineKeepsEditsUntilResetOrUndo) {
  History history(engine(), kSoup);
  const ModelWorld first = model_of(history.world());
  step(history, 5);
  history.apply(Invert{});
  step(history, 5);
  const ModelWorld edited = model_of(history.world());

  history.go_to(2);
  EXPECT_EQ(history.status().last_generation, 10);
  EXPECT_EQ(history.status().edited_generations, std::vector<std::uint64_t>{5});
  step(history, 8);
  EXPECT_EQ(model_of(history.world()), edited);

  history.reset();
  step(history, 10);
  EXPECT_EQ(model_of(history.world()), stepped(first, 10));
}

TEST_P(Histories, OneUndoRemovesADragMadeWhileRunning) {
  History history(engine(), kSoup);
  step(history, 3);
  const ModelWorld before = model_of(history.world());
  history.apply(Stroke{{{1, 1}, {9, 9}}});
  advance(history, 2);
  history.apply(Stroke{.points = {{9, 9}, {30, 2}}, .continues = true});
  advance(history, 2);
  EXPECT_EQ(history.status().undo, "Draw");
  history.undo();
  EXPECT_EQ(model_of(history.world()), before);
}

TEST_P(Histories, UndoBringsBackTheStatesThatARuleLacked) {
  History history(engine(),
                  {.rule = parse_rule("345/2/4").rule, .size = {40, 30}, .soup = Soup{2}});
  step(history, 3);
  const ModelWorld before = model_of(history.world());
  history.apply(Configure{.rule = conway_life()});
  EXPECT_LT(history.world().population(), before.cells.population());
  history.undo();
  EXPECT_EQ(model_of(history.world()), before);
}

TEST_P(Histories, AStrokeOnALargeGridCostsOnlyItsPoints) {
  FragileEngine counted(engine());
  History history(counted, {.size = {2048, 2048}}, {.checkpoint_spacing = 1000});
  for (int y = 0; y < 100; ++y) history.apply(Stroke{{{0, y}, {2000, y}}});
  EXPECT_EQ(counted.bytes_in_use, 2 * history.world().grid().bytes());
  EXPECT_LT(history.status().log_bytes, 100 * 1000);
}

TEST_P(Histories, CheckpointsKeepToTheBudgetReuseTheirGridsAndShortenAStepBack) {
  FragileEngine counted(engine());
  const std::uint64_t grid = Grid::bytes_for(kSoup.size, 1);
  counted.capacity = 40 * grid;
  History history(counted, kSoup, kEagerCheckpoints);
  for (int count = 0; count < 2000; ++count) step(history, 50);
  EXPECT_LE(counted.grids_made, 2 + 10);
  EXPECT_LE(history.status().checkpoint_bytes, 10 * grid);
  counted.generations_stepped = 0;
  history.go_to(history.world().generation() - 1);
  EXPECT_LT(counted.generations_stepped, 100'000 / 2);
}

TEST_P(Histories, CheckpointsGiveWayToANewGridButNotToAnImpossibleOne) {
  FragileEngine tight(engine());
  const std::uint64_t grid = Grid::bytes_for(kSoup.size, 1);
  tight.capacity = 12 * grid;
  History history(tight, kSoup, kEagerCheckpoints);
  while (history.status().checkpoint_bytes < 3 * grid) step(history, 100);
  const ModelWorld before = model_of(history.world());

  EXPECT_THROW(history.apply(Configure{.size = Size{9000, 9000}}), OutOfMemory);
  EXPECT_EQ(history.status().checkpoint_bytes, 3 * grid);
  history.apply(Configure{.size = Size{67, 5 * 45}});
  history.undo();
  EXPECT_EQ(model_of(history.world()), before);
}

TEST_P(Histories, StayExactWhileMemoryComesAndGoes) {
  FragileEngine tight(engine());
  Dice dice(4);
  History history(tight, kSoup, kEagerCheckpoints);
  std::vector<ModelWorld> states{model_of(history.world())};
  while (states.size() < 300) {
    tight.capacity = 2 * history.world().grid().bytes() + dice.between(0, 6000);
    try {
      const Command command = random_command(dice, states.back());
      history.end_action();
      history.apply(command);
      states.push_back(model_of(history.world()));
    } catch (const InputError&) {
      ASSERT_EQ(model_of(history.world()), states.back());
    }
  }
  tight.capacity = 20'000;
  for (states.pop_back(); !states.empty(); states.pop_back()) {
    history.undo();
    ASSERT_EQ(model_of(history.world()), states.back());
  }
}

TEST_P(Histories, ForgetTheOldestPastAndKeepTheRestExact) {
  Dice dice(5);
  for (std::size_t round = 0; round < 12; ++round) {
    const HistoryLimits limits{
        .checkpoints = 3 * (round % 3), .checkpoint_spacing = 0, .log_commands = 20};
    History history(engine(), kSoup, limits);
    std::vector<ModelWorld> states{model_of(history.world())};
    for (int action = 0; action < 150; ++action) {
      act(history, dice);
      states.push_back(model_of(history.world()));
      ASSERT_LE(history.recorder().log().segments().size(), limits.log_commands);
      history.undo();
      ASSERT_NE(history.status().redo, "") << "the latest action can always be undone";
      history.redo();
      ASSERT_EQ(model_of(history.world()), states.back());
    }
    for (history.undo(); !history.status().undo.empty(); history.undo()) {
      states.pop_back();
      ASSERT_EQ(model_of(history.world()), states.back());
    }
    EXPECT_GT(states.size(), 50);
  }
}

ON_EACH_ENGINE(Histories);

}  // namespace
}  // namespace toruslife::testing_support
