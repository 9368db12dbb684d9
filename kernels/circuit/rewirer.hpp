#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "kernels/circuit/gate_finder.hpp"

namespace toruslife {

/// Shrinks a network by a random walk among correct ones. Each move takes a gate, finds the points
/// where its value reaches the output, and builds it anew for just those, without one of its
/// inputs. Gates that lose their last user vanish. Some moves spend a second gate, to get out of a
/// dead end. The odds of each choice hardly matter.
template <int kWords>
class Rewirer {
 public:
  Rewirer(const Network<kWords>& start, const Goal<kWords>& goal, Chooser& chooser)
      : network_(start),
        next_(start),
        points_(goal.points()),
        chooser_(chooser),
        finder_(chooser) {}

  /// Returns the cheapest network on the way, and never strays more than `slack` above its cost.
  Network<kWords> walk(int moves, int slack) {
    Network<kWords> best = network_;
    for (int move = 0; move < moves; ++move) {
      const int allowed = best.cost() + slack;
      const Signal target = network_.variables() + chooser_.below(network_.gates().size());
      if (!rebuild(target, network_.cost() < allowed)) continue;
      next_.assign(gates_, network_.size() - 1);
      if (next_.cost() > allowed) continue;
      std::swap(network_, next_);
      if (network_.cost() < best.cost()) best = network_;
    }
    return best;
  }

 private:
  /// Leaves the changed gates in gates_.
  bool rebuild(Signal target, bool may_grow) {
    const Goal<kWords> goal = goal_of(target);
    const Gate& old = network_.gate(target);
    if (!chooser_.one_in(3)) std::erase(candidates_, chooser_.pick(old.inputs));
    if (network_.shared(target)) keep_shared_candidates();
    if (candidates_.empty()) return false;
    gates_ = network_.gates();
    Gate& changed = gates_[target - network_.variables()];

    if (!may_grow || !chooser_.one_in(3)) {
      const auto gate = finder_.find(network_, candidates_, goal);
      if (gate) changed = *gate;
      return gate.has_value();
    }

    const auto near = [&] {
      Signal signal = chooser_.pick(old.inputs);
      if (signal >= network_.variables() && chooser_.one_in(2)) {
        signal = chooser_.pick(network_.gate(signal).inputs);
      }
      return chooser_.one_in(4) ? chooser_.pick(candidates_) : signal;
    };
    const Signal a = near();
    const Signal b = near();
    if (chooser_.one_in(5)) keep_shared_candidates();
    const auto helper = finder_.find(
        network_, candidates_,
        finder_.remainder(goal, network_.value(a), network_.value(b), chooser_.below(16)));
    if (!helper) return false;
    next_ = network_;
    const Signal c = next_.add(*helper);
    changed = finder_.fit(next_, {a, b, c}, goal);
    gates_.push_back(*helper);
    return true;
  }

  /// Also lists, as candidates, the signals that do not depend on the target.
  Goal<kWords> goal_of(Signal target) {
    const Signal size = network_.size();
    flipped_.resize(size);
    affected_.assign(size, 0);
    flipped_[target] = ~network_.value(target);
    affected_[target] = 1;
    candidates_.clear();
    const auto value = [this](Signal signal) -> const Truth<kWords>& {
      return affected_[signal] != 0 ? flipped_[signal] : network_.value(signal);
    };
    for (Signal signal = 0; signal < size; ++signal) {
      if (signal > target) {
        const auto& [table, in] = network_.gate(signal);
        affected_[signal] = affected_[in[0]] | affected_[in[1]] | affected_[in[2]];
        if (affected_[signal] != 0) {
          flipped_[signal] = evaluate(table, value(in[0]), value(in[1]), value(in[2]));
        }
      }
      if (affected_[signal] == 0) candidates_.push_back(signal);
    }
    const Goal<kWords> as_it_is{network_.value(target), flipped_[target]};
    return as_it_is.within((flipped_.back() ^ network_.value(size - 1)) & points_);
  }

  void keep_shared_candidates() {
    std::erase_if(candidates_, [this](Signal signal) { return !network_.shared(signal); });
  }

  Network<kWords> network_;
  Network<kWords> next_;
  Truth<kWords> points_;
  Chooser& chooser_;
  GateFinder<kWords> finder_;
  // Working space of a move.
  std::vector<Gate> gates_;
  Signals candidates_;
  std::vector<Truth<kWords>> flipped_;
  std::vector<std::uint8_t> affected_;
};

}  // namespace toruslife
