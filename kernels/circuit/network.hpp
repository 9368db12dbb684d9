#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "kernels/circuit/problem.hpp"
#include "kernels/circuit/truth.hpp"

namespace toruslife {

/// Seeded choices that are the same on every platform.
class Chooser {
 public:
  std::uint32_t below(std::size_t count) { return (random_() >> 32) * count >> 32; }
  bool one_in(std::size_t count) { return below(count) == 0; }

  template <class Items>
  auto pick(const Items& items) {
    return items[below(items.size())];
  }

 private:
  std::linear_congruential_engine<std::uint64_t, 6364136223846793005U, 1442695040888963407U, 0>
      random_;
};

/// The gates for one cell, with the value of each signal. The variables are the first signals, each
/// gate follows its inputs, and the last gate is the output.
template <int kWords>
class Network {
 public:
  /// Variable v is bit v of a point. The last `shared` are the same for both cells of a pair.
  Network(int variables, int shared) : variables_(variables) {
    for (int variable = 0; variable < variables; ++variable) {
      Truth<kWords> value;
      for (unsigned point = 0; point < value.kPoints; ++point) {
        if ((point >> variable & 1) != 0) value.add(point);
      }
      values_.push_back(value);
      shared_.push_back(variable >= variables - shared ? 1 : 0);
    }
  }

  [[nodiscard]] int variables() const { return variables_; }
  [[nodiscard]] Signal size() const { return values_.size(); }
  [[nodiscard]] const std::vector<Gate>& gates() const { return gates_; }
  [[nodiscard]] const Gate& gate(Signal signal) const { return gates_[signal - variables_]; }
  [[nodiscard]] const Truth<kWords>& value(Signal signal) const { return values_[signal]; }
  /// One gate serves both cells.
  [[nodiscard]] bool shared(Signal signal) const { return shared_[signal] != 0; }
  /// In gates for a pair of cells.
  [[nodiscard]] int cost() const { return cost_; }

  Signal add(const Gate& gate) {
    const auto [a, b, c] = gate.inputs;
    gates_.push_back(gate);
    values_.push_back(evaluate(gate.table, values_[a], values_[b], values_[c]));
    shared_.push_back(shared_[a] & shared_[b] & shared_[c]);
    cost_ += 2 - shared_.back();
    return size() - 1;
  }

  /// Starts again from gates in any order, and keeps those that `output` needs.
  void assign(const std::vector<Gate>& gates, Signal output) {
    gates_.clear();
    values_.resize(variables_);
    shared_.resize(variables_);
    cost_ = 0;
    renumbered_.assign(gates.size(), 0);
    take(gates, output);
  }

 private:
  Signal take(const std::vector<Gate>& gates, Signal signal) {
    if (signal < variables_) return signal;
    Signal& taken = renumbered_[signal - variables_];
    if (taken == 0) {
      Gate gate = gates[signal - variables_];
      for (Signal& input : gate.inputs) input = take(gates, input);
      taken = add(gate);
    }
    return taken;
  }

  int variables_;
  int cost_ = 0;
  std::vector<Gate> gates_;
  std::vector<Truth<kWords>> values_;
  std::vector<std::uint8_t> shared_;
  Signals renumbered_;  // Working space of assign().
};

}  // namespace toruslife
