#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>
#include <utility>

#include "core/simulation/simulation.hpp"
#include "tests/support/child.hpp"
#include "tests/world/fragile_engine.hpp"
#include "tests/world/model.hpp"

namespace toruslife::testing_support {

inline const Start kSmallSoup{.size = {67, 45}, .soup = Soup{1}};

inline ModelWorld model_of(Simulation& simulation) {
  ModelWorld model;
  simulation.run_job(
      {"Reading", [&model](const World& world, const Progress&) { model = model_of(world); }});
  EXPECT_TRUE(simulation.wait());
  return model;
}

/// A simulation on a fragile engine.
struct Session {
  std::shared_ptr<FragileEngine> engine;
  Simulation simulation;

  explicit Session(Engine& inner, SimulationOptions options = {}, const Start& start = kSmallSoup)
      : engine(std::make_shared<FragileEngine>(inner)),
        simulation(engine, start, std::move(options)) {}

  ModelWorld world() { return model_of(simulation); }
  Snapshot settled() {
    EXPECT_TRUE(simulation.wait());
    return *simulation.snapshot();
  }
  bool reaches(std::uint64_t generation) {
    return eventually([&] { return simulation.snapshot()->world.generation >= generation; });
  }

  /// The one message that is due, which must be of this kind and hold these words.
  Message expect(Message::Kind kind, const std::string& words) {
    std::vector<Message> messages;
    EXPECT_TRUE(eventually([&] { return !(messages = simulation.poll()).empty(); }));
    EXPECT_EQ(messages.size(), 1);
    EXPECT_EQ(messages.at(0).kind, kind);
    EXPECT_TRUE(messages[0].text.contains(words)) << messages[0].text;
    return messages[0];
  }
};

}  // namespace toruslife::testing_support
