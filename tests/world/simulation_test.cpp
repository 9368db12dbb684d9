#include <algorithm>
#include <atomic>

#include "core/formats/read.hpp"
#include "core/pictures/picture.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/scratch.hpp"
#include "tests/world/session.hpp"

namespace toruslife::testing_support {
namespace {

using Kind = Message::Kind;

constexpr Viewport kView{.width = 67, .height = 45};
constexpr std::uint64_t kFarAway = 1'000'000'000'000'000;

std::uint64_t population_of(const Frame& frame) {
  std::vector<Sample> samples(static_cast<std::size_t>(frame.viewport().width) *
                              frame.viewport().height);
  frame.copy_to_host(samples);
  return std::ranges::count_if(samples, [](Sample sample) { return sample.density != 0; });
}

/// Looks at every tenth generation, and pauses at one.
struct Stopper final : Observer {
  std::uint64_t stop = 0;
  std::string story;

  void jumped(const World&) override { story += 'j'; }
  void travelled(const World&) override { story += 't'; }
  std::uint64_t longest_batch(const World& world) override { return 10 - world.generation() % 10; }
  Verdict advanced(const World& world, const Progress&) override {
    if (world.generation() % 10 == 0) story += '.';
    return world.generation() == stop ? Verdict::Pause : Verdict::CarryOn;
  }
};

class Simulations : public EngineTest {};

TEST_P(Simulations, DoCallsInOrder) {
  Session session(engine());
  const ModelWorld first = session.world();
  for (int count = 0; count < 5; ++count) session.simulation.step();
  session.simulation.step_back();
  EXPECT_EQ(session.world(), stepped(first, 4));
  session.simulation.go_to(30);
  EXPECT_EQ(session.world(), stepped(first, 30));
  session.simulation.reset();
  EXPECT_EQ(session.settled().population, first.cells.population());
}

TEST_P(Simulations, RunNoFasterThanAsked) {
  const Stopwatch stopwatch;
  Session session(engine(), {.running = true, .speed = 100});
  ASSERT_TRUE(session.reaches(10));
  session.simulation.set_running(false);
  const std::uint64_t generation = session.settled().world.generation;
  EXPECT_LE(generation, 1 + 100 * stopwatch.elapsed().count());
  EXPECT_EQ(session.world(), stepped(*applied({}, kSmallSoup, engine()), generation));
}

TEST_P(Simulations, SampleOnlyWhatIsNewAndAskedFor) {
  std::atomic<int> wakes = 0;
  Session session(engine(), {.wake = [&wakes] { ++wakes; }});
  session.simulation.request_frame(kView);
  ASSERT_TRUE(eventually([&] { return wakes == 2; }));
  for (int frame = 0; frame < 20; ++frame) {
    session.simulation.request_frame(kView);
    session.simulation.wait();
  }
  EXPECT_EQ(session.engine->frames_sampled, 1);
  EXPECT_EQ(wakes, 2) << "an idle interface must be able to sleep";

  session.simulation.apply(Clear{});
  session.simulation.apply(Stroke{{{0, 0}, {6, 0}}});
  EXPECT_EQ(population_of(*session.settled().frame), 7);

  const std::int64_t sampled = session.engine->frames_sampled;
  session.simulation.set_speed(kUnlimitedSpeed);
  session.simulation.set_running(true);
  ASSERT_TRUE(session.reaches(1000));
  EXPECT_EQ(session.engine->frames_sampled, sampled) << "a minimised window asks for none";
}

TEST_P(Simulations, LeaveTrailsOfStepsButNotOfWhatWasClearedOrUndone) {
  Session session(engine());
  const auto trails = [&session] {
    const std::vector<Sample> samples = samples_of(*session.settled().frame);
    return std::ranges::count_if(
        samples, [](const Sample& sample) { return sample.density == 0 && sample.trail != 0; });
  };
  session.simulation.request_frame({.width = 40, .height = 40}, 8);
  EXPECT_EQ(trails(), 0);
  session.simulation.step();
  EXPECT_GT(trails(), 0);
  session.simulation.undo();
  EXPECT_EQ(trails(), 0);
  session.simulation.apply(Clear{});
  EXPECT_EQ(trails(), 0);
}

TEST_P(Simulations, AnswerWhileAKernelCompiles) {
  Session session(engine());
  session.engine->compiling = true;
  session.simulation.set_running(true);
  ASSERT_TRUE(eventually([&] { return session.simulation.snapshot()->compiling; }));
  session.simulation.apply(Clear{});
  EXPECT_EQ(session.settled().population, 0);
  EXPECT_EQ(session.engine->generations_stepped, 0);
  session.engine->compiling = false;
  EXPECT_TRUE(session.reaches(1));
}

TEST_P(Simulations, LongJobsShowProgressServeFramesAndCanBeCancelled) {
  Session session(engine());
  bool done = false;
  const auto endless = [](const World&, const Progress& progress) {
    while (true) progress(0.25);
  };
  session.simulation.run_job({"Pondering", endless, [&done] { done = true; }});
  session.simulation.step(5);
  session.simulation.apply(Clear{});
  session.simulation.request_frame(kView);
  ASSERT_TRUE(eventually([&] { return session.simulation.snapshot()->frame != nullptr; }));
  EXPECT_EQ(session.simulation.snapshot()->job.value().title, "Pondering");
  EXPECT_EQ(session.simulation.snapshot()->job.value().share_done, 0.25);

  session.simulation.cancel();
  const Snapshot after = session.settled();
  EXPECT_FALSE(after.job);
  EXPECT_EQ(after.world.generation, 0) << "the waiting step is cancelled too";
  EXPECT_EQ(after.population, 0) << "but not the edit";
  EXPECT_TRUE(session.simulation.poll().empty());
  EXPECT_FALSE(done);
}

TEST_P(Simulations, ACancelledGoToStaysWhereItGotAndANewerOneReplacesIt) {
  Session session(engine());
  const ModelWorld first = session.world();
  session.simulation.go_to(kFarAway);
  ASSERT_TRUE(session.reaches(100));
  session.simulation.cancel();
  EXPECT_GE(session.settled().world.generation, 100);
  session.simulation.go_to(kFarAway);
  ASSERT_TRUE(eventually([&] { return session.simulation.snapshot()->job.has_value(); }));
  session.simulation.go_to(3);
  EXPECT_EQ(session.world(), stepped(first, 3));
  session.simulation.go_to(kFarAway);  // Nor does it hold up the destructor.
}

TEST_P(Simulations, ObserversSeeTheGenerationsTheyAskForAndCanPause) {
  Session session(engine(), {.speed = kUnlimitedSpeed});
  const auto stopper = std::make_shared<Stopper>();
  stopper->stop = 40;
  session.simulation.add_observer(stopper);
  session.simulation.set_running(true);
  ASSERT_TRUE(session.reaches(40));
  session.simulation.step_back();
  session.simulation.apply(Invert{});
  EXPECT_EQ(session.settled().world.generation, 39);
  EXPECT_EQ(stopper->story, "j....tj");
  session.simulation.step(5);
  EXPECT_EQ(session.settled().world.generation, 44) << "a step goes as far as was asked";
}

TEST_P(Simulations, SaveAndOpenFiles) {
  const Scratch scratch;
  Session session(engine());
  session.simulation.apply(Invert{});
  session.simulation.step(3);
  EXPECT_TRUE(session.settled().unsaved_work);
  const ModelWorld work = session.world();

  session.simulation.save(scratch / "absent/work.rle");
  session.expect(Kind::Error, "work.rle");
  EXPECT_TRUE(session.settled().unsaved_work);
  int done = 0;
  session.simulation.save(scratch / "work.rle", [&done] { ++done; });
  EXPECT_FALSE(session.settled().unsaved_work);

  session.simulation.apply(Restart{});
  session.simulation.open(scratch / "work.rle", {}, [&done] { ++done; });
  EXPECT_EQ(session.world(), work);
  session.simulation.open(scratch / "absent.rle", {}, [&done] { ++done; });
  session.expect(Kind::Error, "absent.rle");
  EXPECT_EQ(session.world(), work);
  EXPECT_EQ(done, 2);
}

TEST_P(Simulations, OfferALargerGridRatherThanClip) {
  const auto line = std::make_shared<const Pattern>(parse_pattern("100o!"));
  for (const bool pastes : {false, true}) {
    Session session(engine(), {}, Start{.size = {50, 50}});
    if (pastes) {
      session.simulation.apply(Paste{line});
    } else {
      session.simulation.open(line, {.size = Size{50, 50}});
    }
    const Message question = session.expect(Kind::Question, "too large");
    EXPECT_EQ(session.settled().population, 0);
    question.choices.at(0).choose();
    EXPECT_EQ(session.settled().population, 100);
  }
}

TEST_P(Simulations, AskBeforeWhatCannotBeUndone) {
  const auto line = std::make_shared<const Pattern>(parse_pattern("60o!"));
  for (const HistoryLimits limits :
       {HistoryLimits{.checkpoints = 0, .longest_undo = 0}, HistoryLimits{.log_bytes = 1000}}) {
    Session session(engine(), {.history = limits});
    session.simulation.step(20);
    const ModelWorld before = session.world();
    session.simulation.apply(Paste{line});
    const Message question = session.expect(Kind::Question, "too large to undo");
    EXPECT_EQ(session.world(), before);
    question.choices.at(0).choose();
    EXPECT_EQ(session.world(), applied(before, Paste{line}, engine()));
  }
}

TEST_P(Simulations, SurviveEveryChangeAtTopSpeed) {
  Session session(engine(), {.running = true, .speed = kUnlimitedSpeed});
  Dice dice(1);
  const ModelWorld shape = session.world();
  for (int count = 0; count < 400; ++count) {
    session.simulation.apply(random_command(dice, shape));
    session.simulation.request_frame({.width = dice.one_of({0, 1, 64}), .height = 48});
    if (count % 4 == 0) session.simulation.wait();
  }
  const Start last = random_start(dice);
  session.simulation.apply(last);
  ASSERT_TRUE(session.settled().running);
  session.simulation.reset();
  session.simulation.step(2);
  EXPECT_EQ(session.world(), stepped(*applied({}, last, engine()), 2));
}

ON_EACH_ENGINE(Simulations);

}  // namespace
}  // namespace toruslife::testing_support
