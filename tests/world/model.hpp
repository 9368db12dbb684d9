// The world, its commands and its history in the plainest terms: a cell at a time, and a full copy
// of every state.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <deque>
#include <optional>
#include <ostream>

#include "core/world/world.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/reference.hpp"

namespace toruslife::testing_support {

struct ModelWorld {
  Bitmap cells;
  Rule rule;
  Topology topology = Topology::Torus;
  std::uint64_t generation = 0;
  bool operator==(const ModelWorld&) const = default;
};

std::ostream& operator<<(std::ostream& out, const ModelWorld& world);

ModelWorld model_of(const World& world);
ModelWorld stepped(ModelWorld world, std::uint64_t count);
/// Nothing if the command must be refused. The engine only supplies plain soups.
std::optional<ModelWorld> applied(const ModelWorld& world, const Command& command, Engine& engine);

Rule random_rule(Dice& dice);
Start random_start(Dice& dice);
/// Its points and regions often cross the seam or miss the grid.
Command random_command(Dice& dice, const ModelWorld& world);

class ModelHistory {
 public:
  explicit ModelHistory(ModelWorld first) : states_{{std::move(first), Cause::Start}} {}

  [[nodiscard]] const ModelWorld& world() const { return states_[at_].world; }
  [[nodiscard]] bool can_undo() const { return at_ > 0; }
  [[nodiscard]] bool can_redo() const { return at_ + 1 < states_.size(); }

  /// False if the command must be refused.
  bool apply(const Command& command, Engine& engine);
  void end_action() { open_ = false; }
  void advance(std::uint64_t count);
  void undo();
  void redo();
  void reset();
  /// Stops at the timeline's ends.
  void go_to(std::uint64_t generation);

 private:
  enum class Cause { Step, Edit, Stroke, Start };
  struct State {
    ModelWorld world;
    Cause cause;
    bool begins_action = false;
  };

  [[nodiscard]] std::size_t on_timeline(std::uint64_t generation) const;
  void push(ModelWorld world, Cause cause);
  void rewind(std::size_t to);

  std::deque<State> states_;
  std::size_t at_ = 0;
  std::size_t tip_ = 0;  // The timeline has the edits up to here.
  bool open_ = false;
};

}  // namespace toruslife::testing_support
