#include "kernels/circuit/search.hpp"

#include <algorithm>
#include <bit>

#include "kernels/circuit/decomposer.hpp"
#include "kernels/circuit/rewirer.hpp"

namespace toruslife {
namespace {

struct Effort {
  int starts = 0;
  int decompositions = 0;  // For each start.
  int tail_moves = 0;      // For each start, on the gates behind the front.
  int moves = 0;           // In all, on whole networks.
  int slack = 0;
};

// Each takes up to 25 ms on a Zen 5 core. Ten times the moves saves about one gate a pair.
constexpr Effort kCountingEffort{6, 3, 1000, 34'000, 4};
constexpr Effort kFewCellsEffort{4, 3, 1000, 16'000, 4};
constexpr Effort kAllCellsEffort{4, 1, 800, 3000, 1};
constexpr Effort kNoFrontEffort{2, 1, 0, 1500, 1};

// About one counting rule in 15 ends above this cost, and gets a second search.
constexpr int kUsualCountingCost = 16;
constexpr Effort kSecondEffort{9, 3, 7000, 0, 2};

template <int kWords>
class Search {
 public:
  Search(const Problem& problem, Effort effort) : problem_(problem), effort_(effort) {
    for (const auto& [point, alive] : problem.cases) (alive ? goal_.on : goal_.off).add(point);
  }

  /// A knock-out: in each round all take a walk, and the costlier half drops out.
  Network<kWords> run(const std::vector<Front>& fronts) {
    std::vector<Network<kWords>> rivals;
    rivals.reserve(effort_.starts);
    for (int at = 0; at < effort_.starts; ++at) {
      rivals.push_back(start_from(fronts[at % fronts.size()]));
    }
    const int rounds = static_cast<int>(std::bit_width(rivals.size()));
    for (int round = 0; round < rounds; ++round) {
      const int moves = effort_.moves / rounds / static_cast<int>(rivals.size());
      for (Network<kWords>& rival : rivals) rival = rewire(rival, goal_, moves);
      std::ranges::stable_sort(rivals, {}, &Network<kWords>::cost);
      if (rivals.size() > 1) rivals.erase(rivals.begin() + rivals.size() / 2, rivals.end());
    }
    return rivals.front();
  }

 private:
  Network<kWords> start_from(const Front& front) {
    Network<kWords> network(problem_.variables(), problem_.shared);
    for (const Gate& gate : front.gates) network.add(gate);

    Goal<kWords> by_code;
    for (const auto& [point, alive] : problem_.cases) {
      unsigned code = 0;
      for (std::size_t bit = 0; bit < front.code.size(); ++bit) {
        code |= unsigned{network.value(front.code[bit]).at(point)} << bit;
      }
      (alive ? by_code.on : by_code.off).add(code);
    }
    const Network<kWords> tail = find_tail(static_cast<int>(front.code.size()), by_code);

    Signals renamed = front.code;
    for (Gate gate : tail.gates()) {
      for (Signal& input : gate.inputs) input = renamed[input];
      renamed.push_back(network.add(gate));
    }
    return network;
  }

  Network<kWords> find_tail(int variables, const Goal<kWords>& goal) {
    const auto decompose = [&] { return Decomposer<kWords>(variables, chooser_).build(goal); };
    Network<kWords> best = decompose();
    for (int tries = 1; tries < effort_.decompositions; ++tries) {
      Network<kWords> other = decompose();
      if (other.cost() < best.cost()) best = std::move(other);
    }
    return rewire(best, goal, effort_.tail_moves);
  }

  Network<kWords> rewire(const Network<kWords>& network, const Goal<kWords>& goal, int moves) {
    return Rewirer<kWords>(network, goal, chooser_).walk(moves, effort_.slack);
  }

  const Problem& problem_;
  Effort effort_;
  Goal<kWords> goal_;
  Chooser chooser_;
};

}  // namespace

std::vector<Gate> search_gates(const Problem& problem) {
  if (problem.variables() > 7) {
    const bool has_front = !problem.fronts.front().gates.empty();
    return Search<8>(problem, has_front ? kAllCellsEffort : kNoFrontEffort)
        .run(problem.fronts)
        .gates();
  }
  if (problem.form == RowForm::Cells)
    return Search<2>(problem, kFewCellsEffort).run(problem.fronts).gates();

  const Network<2> first = Search<2>(problem, kCountingEffort).run(problem.fronts);
  if (first.cost() <= kUsualCountingCost) return first.gates();
  const Network<2> second = Search<2>(problem, kSecondEffort).run(problem.spare_fronts);
  return (second.cost() < first.cost() ? second : first).gates();
}

}  // namespace toruslife
