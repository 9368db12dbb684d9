#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <vector>

#include "kernels/circuit/network.hpp"

namespace toruslife {

/// Looks for one gate that meets a goal. Three inputs will do if, between them, they tell each `on`
/// point from each `off` point. Every triple that fails yields a pair of points that it confuses;
/// a few dozen such pairs rule out nearly all other triples without a look at their values.
template <int kWords>
class GateFinder {
 public:
  explicit GateFinder(Chooser& chooser) : chooser_(chooser) {}

  /// A random one of the possible gates. Of more than 64 candidates, a random 64 are tried.
  std::optional<Gate> find(const Network<kWords>& network, const Signals& candidates,
                           const Goal<kWords>& goal) {
    network_ = &network;
    goal_ = goal;
    signals_ = candidates;
    const std::size_t count = std::min<std::size_t>(signals_.size(), 64);
    for (std::size_t at = 0; at < count; ++at) {
      std::swap(signals_[at], signals_[at + chooser_.below(signals_.size() - at)]);
    }
    signals_.resize(count);
    clues_.clear();
    if (count == 0 || !extend({signals_[0], signals_[0], signals_[0]}, 0, ~Set{0})) return {};
    return found_;
  }

  /// The gate on these inputs, which are enough. Entries that the goal leaves free are random.
  Gate fit(const Network<kWords>& network, std::array<Signal, 3> inputs, const Goal<kWords>& goal) {
    network_ = &network;
    goal_ = goal;
    clues_.clear();
    check(inputs);
    return found_;
  }

  /// What is left for a gate's third input, if the first two are `a` and `b`. Wherever those leave
  /// a choice, the input may give the goal or its opposite: bit 2a + b of `inverted` says which.
  static Goal<kWords> remainder(const Goal<kWords>& goal, const Truth<kWords>& a,
                                const Truth<kWords>& b, unsigned inverted) {
    Goal<kWords> rest;
    for (unsigned entry = 0; entry < 4; ++entry) {
      const Goal<kWords> part = goal.within(a.is((entry & 2) != 0) & b.is((entry & 1) != 0));
      if (!part.mixed()) continue;
      const bool invert = (inverted >> entry & 1) != 0;
      rest = {rest.on ^ (invert ? part.off : part.on), rest.off ^ (invert ? part.on : part.off)};
    }
    return rest;
  }

 private:
  using Set = std::uint64_t;  // Of places in signals_.

  /// Completes the `chosen` inputs from those `allowed`.
  template <int kChosen = 0>
  bool extend(std::array<Signal, 3> inputs, Set chosen, Set allowed) {
    if constexpr (kChosen == 2) {
      Set options = allowed & ~Set{0} >> (64 - signals_.size());
      for (const Set clue : clues_) options &= clue | -Set{(clue & chosen) != 0};
      for (; options != 0; options &= clues_.back()) {
        inputs[2] = signals_[std::countr_zero(options)];
        if (check(inputs)) return true;
      }
    } else {
      Set options = narrowest_clue(chosen, allowed);
      if (options == ~Set{0}) {
        if (check(inputs)) return true;
        options = clues_.back() & allowed;
      }
      for (; options != 0; options &= options - 1) {
        const int place = std::countr_zero(options);
        allowed &= ~(Set{1} << place);
        std::fill(inputs.begin() + kChosen, inputs.end(), signals_[place]);
        if (extend<kChosen + 1>(inputs, chosen | Set{1} << place, allowed)) return true;
      }
    }
    return false;
  }

  /// Of those that `chosen` does not meet; everything if there is none.
  [[nodiscard]] Set narrowest_clue(Set chosen, Set allowed) const {
    Set narrowest = ~Set{0};
    for (const Set clue : clues_) {
      const Set options = (clue & allowed) | -Set{(clue & chosen) != 0};
      if (std::popcount(options) < std::popcount(narrowest)) narrowest = options;
    }
    return narrowest;
  }

  /// Either sets found_ or adds a clue.
  bool check(std::array<Signal, 3> inputs) {
    const Network<kWords>& network = *network_;
    unsigned table = chooser_.below(256);
    const unsigned start = table;
    for (unsigned step = 0; step < 8; ++step) {
      const unsigned entry = (start + step) % 8;
      const Goal<kWords> part = goal_.within(network.value(inputs[0]).is((entry & 4) != 0) &
                                             network.value(inputs[1]).is((entry & 2) != 0) &
                                             network.value(inputs[2]).is((entry & 1) != 0));
      const bool on = part.on.any();
      const bool off = part.off.any();
      if (on && off) {
        add_clue(part.on.first(), part.off.first());
        return false;
      }
      table = (table | unsigned{on} << entry) & ~(unsigned{off} << entry);
    }
    found_ = {static_cast<std::uint8_t>(table), inputs};
    return true;
  }

  void add_clue(unsigned on, unsigned off) {
    Set clue = 0;
    for (std::size_t place = 0; place < signals_.size(); ++place) {
      const Truth<kWords>& value = network_->value(signals_[place]);
      clue |= Set{value.at(on) != value.at(off)} << place;
    }
    clues_.push_back(clue);
  }

  Chooser& chooser_;
  const Network<kWords>* network_ = nullptr;
  Goal<kWords> goal_;
  Signals signals_;
  std::vector<Set> clues_;  // Each is the signals that tell two points apart: a gate needs one.
  Gate found_;
};

}  // namespace toruslife
