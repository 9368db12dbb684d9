#include <algorithm>
#include <utility>

#include "tests/world/model.hpp"

namespace toruslife::testing_support {

void ModelHistory::push(ModelWorld world, Cause cause) {
  constexpr std::size_t kMostStates = 5000;  // Far more than a random walk goes back.
  states_.erase(states_.begin() + static_cast<std::ptrdiff_t>(at_) + 1, states_.end());
  states_.push_back({std::move(world), cause});
  if (states_.size() > kMostStates) states_.pop_front();
  tip_ = at_ = states_.size() - 1;
}

bool ModelHistory::apply(const Command& command, Engine& engine) {
  std::optional<ModelWorld> next = applied(world(), command, engine);
  if (!next) return false;
  std::size_t last_edit = at_;
  while (last_edit > 0 && states_[last_edit].cause == Cause::Step) --last_edit;
  const auto* stroke = std::get_if<Stroke>(&command);
  states_[at_].begins_action = stroke == nullptr || !stroke->continues || !open_ ||
                               states_[last_edit].cause != Cause::Stroke;
  const bool starts =
      std::holds_alternative<Start>(command) || std::holds_alternative<Restart>(command);
  const Cause edit = stroke != nullptr ? Cause::Stroke : Cause::Edit;
  push(std::move(*next), starts ? Cause::Start : edit);
  open_ = true;
  return true;
}

void ModelHistory::advance(std::uint64_t count) {
  for (std::uint64_t done = 0; done < count; ++done) {
    at_ = on_timeline(world().generation);
    const bool recorded = can_redo() && states_[at_ + 1].cause == Cause::Step;
    const bool after_edit = recorded && states_[at_].cause != Cause::Step;
    states_[at_].begins_action = !open_ || (after_edit && states_[at_].begins_action);
    open_ = true;
    if (recorded) {
      at_ = on_timeline(world().generation + 1);
    } else {
      push(stepped(world(), 1), Cause::Step);
    }
  }
}

std::size_t ModelHistory::on_timeline(std::uint64_t generation) const {
  std::size_t index = std::max(at_, tip_);
  while (index + 1 < states_.size() && states_[index + 1].cause == Cause::Step) ++index;
  std::size_t origin = index;
  while (origin > 0 && states_[origin].cause != Cause::Start) --origin;
  generation = std::max(generation, states_[origin].world.generation);
  while (states_[index].world.generation > generation) --index;
  return index;
}

void ModelHistory::rewind(std::size_t to) {
  if (to == at_) return;
  if (can_redo()) states_[at_].begins_action = true;
  open_ = false;
  tip_ = at_ = to;
}

void ModelHistory::undo() {
  std::size_t to = can_undo() ? at_ - 1 : 0;
  while (to > 0 && !states_[to].begins_action) --to;
  rewind(to);
}

void ModelHistory::redo() {
  std::size_t to = can_redo() ? at_ + 1 : at_;
  while (to + 1 < states_.size() && !states_[to].begins_action) ++to;
  const std::size_t tip = tip_;
  rewind(to);
  tip_ = std::max(tip_, tip);
}

void ModelHistory::reset() {
  rewind(on_timeline(0));
  tip_ = at_;
}

void ModelHistory::go_to(std::uint64_t generation) {
  tip_ = std::max(tip_, at_);
  open_ = false;
  at_ = on_timeline(generation);
}

}  // namespace toruslife::testing_support
