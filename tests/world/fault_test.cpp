#include "core/formats/read.hpp"
#include "kernels/engines.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/world/session.hpp"

namespace toruslife::testing_support {
namespace {

using Kind = Message::Kind;

std::unique_ptr<Engine> cpu_engine() {
  return make_engine({.choice = EngineChoice::Cpu});
}

class Faults : public EngineTest {};

TEST_P(Faults, TheWorldStaysAndRunsWhenMemoryRunsOut) {
  Session session(engine(), {.history = {.checkpoint_spacing = 0}});
  session.simulation.step(3);
  const ModelWorld before = session.world();
  session.engine->capacity = 2 * Grid::bytes_for(kSmallSoup.size, 1);
  const auto glider = std::make_shared<const Pattern>(parse_pattern("bo$2bo$3o!"));
  for (const Command& command : std::vector<Command>{Configure{.size = Size{500, 500}},
                                                     Configure{.rule = parse_rule("23/3/200").rule},
                                                     plan_world({}, glider)}) {
    session.simulation.apply(command);
    session.expect(Kind::Error, "not enough test memory");
    EXPECT_EQ(session.world(), before);
  }
  // With no room for a checkpoint either.
  session.simulation.step(30);
  session.simulation.step_back();
  EXPECT_EQ(session.world(), stepped(before, 29));
  EXPECT_TRUE(session.simulation.poll().empty());
}

TEST_P(Faults, AnImpossibleSizeIsRefused) {
  Session session(engine(), {.running = true});
  session.simulation.apply(Configure{.size = Size{0, 5}});
  session.expect(Kind::Error, "0x5");
  session.engine->capacity = std::numeric_limits<std::int64_t>::max();  // The real engine decides.
  session.simulation.apply(Configure{.size = Size{kMaxSide, kMaxSide}});
  session.expect(Kind::Error, "not enough");
  EXPECT_EQ(session.settled().world.size, kSmallSoup.size);
  EXPECT_TRUE(session.settled().running);
}

TEST_P(Faults, AtAnyCallOfTheEngineNothingIsLost) {
  const auto work = [](Simulation& simulation) {
    simulation.step(4);
    simulation.apply(Stroke{{{1, 1}, {70, 9}}, 2});
    simulation.request_frame({.width = 8, .height = 8});
    simulation.wait();
    simulation.apply(Configure{parse_rule("345/2/4").rule, Topology::Plane, Size{70, 51}});
    simulation.step(3);
    simulation.apply(Transform{Rect{2, 3, 20, 9}, kTranspose});
    simulation.apply(Clear{});
    simulation.undo();
    simulation.step(2);
    simulation.step_back();
  };
  const SimulationOptions options{.fallback = cpu_engine,
                                  .host_copy_interval = Seconds(0),
                                  .history = {.checkpoint_spacing = 0}};
  Session sound(engine(), options);
  work(sound.simulation);
  const ModelWorld expected = sound.world();

  for (std::int64_t calls = 0;; ++calls) {
    Session session(engine(), options);
    session.engine->calls_to_fault = calls;
    work(session.simulation);
    ASSERT_EQ(session.world(), expected) << "with a fault after " << calls << " calls";
    if (session.settled().engine.name != "cpu") {
      EXPECT_GT(calls, 20);
      break;
    }
    session.expect(Kind::Error, "fell off the bus");
    for (int action = 0; action < 6; ++action) session.simulation.undo();
    ASSERT_EQ(session.world(), applied({}, kSmallSoup, engine())) << calls;
  }
}

TEST_P(Faults, AnEditThatWaitedForAnAnswerSurvivesOne) {
  Session session(engine(), {.fallback = cpu_engine});
  session.simulation.step(2);
  session.simulation.apply(Stroke{{{1, 1}}});
  session.simulation.step_back();
  const ModelWorld before = session.world();
  session.simulation.apply(Invert{});
  const Message question = session.expect(Kind::Question, "later generations");
  session.engine->calls_to_fault = 0;
  question.choices.at(0).choose();
  EXPECT_EQ(session.world(), applied(before, Invert{}, engine()));
  EXPECT_EQ(session.settled().engine.name, "cpu");
}

TEST_P(Faults, ARunCarriesOnFromTheLastStateOnTheHost) {
  Session session(
      engine(),
      {.running = true, .speed = 500, .fallback = cpu_engine, .host_copy_interval = Seconds(0.02)});
  session.simulation.request_frame({.width = 8, .height = 8});
  const std::shared_ptr<const Frame> old_frame = session.settled().frame;
  ASSERT_TRUE(session.reaches(1));
  session.engine->cells_downloaded = 0;
  ASSERT_TRUE(eventually([&] { return session.engine->cells_downloaded > 0; }));
  session.engine->calls_to_fault = 0;
  const Message message = session.expect(Kind::Error, "on the cpu engine");
  EXPECT_FALSE(message.text.contains("generation 0,")) << message.text;

  ASSERT_TRUE(session.reaches(session.engine->generations_stepped + 5));
  EXPECT_EQ(session.engine->bytes_in_use, 0);
  const ModelWorld now = session.world();
  EXPECT_EQ(now, stepped(*applied({}, kSmallSoup, engine()), now.generation));
  std::vector<Sample> samples(64);
  old_frame->copy_to_host(samples);
}

TEST_P(Faults, WithNoEngineLeftItSaysSoAndStillAnswers) {
  const auto no_room = []() -> std::unique_ptr<Engine> { throw OutOfMemory("the host is full"); };
  Session session(engine(), {.running = true, .fallback = no_room});
  session.engine->calls_to_fault = 0;
  session.expect(Kind::Error, "the host is full");
  session.simulation.step();
  session.expect(Kind::Error, "start the program again");
  EXPECT_FALSE(session.settled().running);
}

TEST_P(Faults, AJobsErrorReachesTheUser) {
  Session session(engine());
  session.simulation.run_job({"A", [](const World&, const Progress&) { throw Error("no luck"); }});
  session.expect(Kind::Error, "no luck");
  session.simulation.run_job({"B", [](const World&, const Progress&) { throw std::bad_alloc(); }});
  session.expect(Kind::Error, "not enough memory");
}

ON_EACH_ENGINE(Faults);

}  // namespace
}  // namespace toruslife::testing_support
