#include "kernels/circuit/circuit.hpp"

#include <algorithm>
#include <deque>
#include <mutex>
#include <optional>
#include <utility>

#include "kernels/circuit/life_circuit.hpp"
#include "kernels/circuit/search.hpp"

namespace toruslife {
namespace {

/// Lays the gates out for both cells, with those that are the same only once. The order is depth
/// first, with the larger branch before the smaller, so that few values are live at once.
class PairBuilder {
 public:
  PairBuilder(const Problem& problem, std::vector<Gate> gates)
      : problem_(problem), gates_(std::move(gates)), registers_(problem.variables(), 0) {
    for (const Gate& gate : gates_) {
      const auto [first, second, third] = hardest_first(gate);
      registers_.push_back(
          std::max({1, registers_[first], registers_[second] + 1, registers_[third] + 2}));
    }
  }

  Circuit build() {
    circuit_.form = problem_.form;
    for (int cell = 0; cell < 2; ++cell) {
      placed_.assign(problem_.inputs[cell].begin(), problem_.inputs[cell].end());
      placed_.resize(registers_.size());
      circuit_.outputs[cell] = place(placed_.size() - 1);
    }
    return circuit_;
  }

 private:
  [[nodiscard]] std::array<Signal, 3> hardest_first(const Gate& gate) const {
    std::array<Signal, 3> inputs = gate.inputs;
    std::ranges::stable_sort(inputs, std::greater<>(),
                             [this](Signal in) { return registers_[in]; });
    return inputs;
  }

  Signal place(Signal signal) {
    if (placed_[signal]) return *placed_[signal];
    Gate gate = gates_[signal - problem_.variables()];
    for (const Signal input : hardest_first(gate)) place(input);
    for (Signal& input : gate.inputs) input = place(input);
    const std::size_t at = std::ranges::find(circuit_.gates, gate) - circuit_.gates.begin();
    if (at == circuit_.gates.size()) circuit_.gates.push_back(gate);
    return placed_[signal].emplace(Circuit::kInputs + at);
  }

  const Problem& problem_;
  std::vector<Gate> gates_;
  std::vector<int> registers_;  // That each signal would need if it were a tree.
  std::vector<std::optional<Signal>> placed_;
  Circuit circuit_;
};

/// Users go back and forth between rules, and should not wait twice.
class RecentCircuits {
 public:
  std::optional<Circuit> find(const TransitionTable& table) {
    const std::scoped_lock lock(mutex_);
    const auto entry = std::ranges::find(entries_, table, &Entry::first);
    return entry == entries_.end() ? std::nullopt : std::optional(entry->second);
  }

  void add(const TransitionTable& table, const Circuit& circuit) {
    const std::scoped_lock lock(mutex_);
    if (entries_.size() == kCapacity) entries_.pop_front();
    entries_.emplace_back(table, circuit);
  }

 private:
  using Entry = std::pair<TransitionTable, Circuit>;
  static constexpr std::size_t kCapacity = 256;

  std::mutex mutex_;
  std::deque<Entry> entries_;
};

}  // namespace

Circuit synthesise(const TransitionTable& table) {
  if (table == std::get<BlockRule>(conway_life().kind).table) {
    return {RowForm::Sums, {kLifeGates.begin(), kLifeGates.end()}, kLifeOutputs};
  }
  static RecentCircuits recent;
  if (std::optional<Circuit> known = recent.find(table)) return *std::move(known);
  const Problem problem = pose_problem(table);
  Circuit circuit = PairBuilder(problem, search_gates(problem)).build();
  recent.add(table, circuit);
  return circuit;
}

}  // namespace toruslife
