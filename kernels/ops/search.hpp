// Engine::search in bounded memory. It sweeps the grid in passes, in reading order. Once `top`
// windows are known, a later one matters only if it is strictly nearer than the last of them, so
// passes report fewer and fewer windows and can grow longer.
#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include "core/engine.hpp"
#include "kernels/ops/backend.hpp"
#include "kernels/ops/search_op.hpp"

namespace toruslife {

/// Joins each probe to the one before it, if that is its western neighbour.
inline std::vector<ProbeRun> runs_of(std::span<const Probe> probes) {
  std::vector<ProbeRun> runs;
  for (const Probe& probe : probes) {
    if (runs.empty() || runs.back().length == ProbeRun::kLongest || runs.back().dy != probe.dy ||
        runs.back().dx + runs.back().length != probe.dx) {
      runs.push_back({probe.dx, probe.dy, 0, 0});
    }
    runs.back().alive |= static_cast<std::uint32_t>(probe.state & 1) << runs.back().length++;
  }
  return runs;
}

template <class Backend>
class Search {
  using Layout = typename Backend::Layout;

 public:
  Search(Backend& backend, const Grid& grid, Topology topology, Size window,
         std::span<const Probe> probes, std::size_t top)
      : backend_(backend),
        top_(std::min(top, kMaxMatches)),
        keys_(top > 0 ? backend.allocate((kCapacity + 1) * sizeof(std::uint64_t)) : nullptr),
        pass_{.grid = GridView<Layout>::to_read(grid),
              .topology = topology,
              .corners = grid.size(),
              .state_bits = grid.planes(),
              .keys = static_cast<std::uint64_t*>(keys_.get()),
              .capacity = kCapacity} {
    if (topology == Topology::Plane) {
      pass_.corners.width -= window.width - 1;
      pass_.corners.height -= window.height - 1;
    }
    for (const Probe& probe : probes) {
      pass_.state_bits = std::max(pass_.state_bits, planes_for(probe.state + 1));
    }
    pass_.weight = std::ssize(probes) * pass_.state_bits * pass_.state_bits / 32 + 1;
    if (pass_.state_bits == 1) {
      const std::vector<ProbeRun> runs = runs_of(probes);
      pass_.runs = hold(std::span(runs));
    } else {
      pass_.probes = hold(probes);
    }
    if (top > 0) {
      const std::uint64_t highest_state = (1U << pass_.state_bits) - 1;
      pass_.limit = probes.size() * highest_state * highest_state;
      pass_.key_count = pass_.keys + kCapacity;
    }
  }

  SearchResult run(const Progress& progress) {
    const std::int64_t total = pass_.grid.groups * pass_.corners.height;
    const std::int64_t longest =
        std::max(Backend::kGroupsPerBatch / pass_.weight, Backend::kFewestGroups);
    // The first pass reports every window, so it is only long enough to fill the ranking.
    std::int64_t length = top_ > 0 ? ceil_div(static_cast<std::int64_t>(top_), 32) : longest;
    while (pass_.first_group < total) {
      progress(static_cast<double>(pass_.first_group) / static_cast<double>(total));
      pass_.place_bits = std::min(64 - static_cast<int>(std::bit_width(pass_.limit)), 62);
      length = std::min({length, longest, total - pass_.first_group,
                         std::int64_t{1} << (pass_.place_bits - kGroupBits)});
      if (try_pass(length)) {
        pass_.first_group += length;
        length *= 8;
      } else {
        length = ceil_div(length, 8);
      }
    }
    return std::move(result_);
  }

 private:
  static constexpr std::uint64_t kCapacity = 1 << 20;

  template <class Item>
  const Item* hold(std::span<const Item> items) {
    probes_ = copy_to_engine(backend_, items);
    pass_.item_count = static_cast<int>(items.size());
    return static_cast<const Item*>(probes_.get());
  }

  /// False if the pass had more windows to report than there is room for.
  bool try_pass(std::int64_t groups) {
    std::uint64_t count = 0;
    if (pass_.keys != nullptr) backend_.write(pass_.key_count, &count, sizeof count);
    const std::uint64_t exact =
        pass_.state_bits == 1 ? count_exact<true>(groups) : count_exact<false>(groups);
    if (pass_.keys != nullptr) backend_.read(&count, pass_.key_count, sizeof count);
    if (count > kCapacity) return false;
    result_.exact += exact;
    if (count > 0) rank(backend_.smallest(pass_.keys, count, std::min<std::size_t>(count, top_)));
    return true;
  }

  template <bool kTwoStates>
  std::uint64_t count_exact(std::int64_t groups) {
    if (pass_.limit == 0) return backend_.reduce(groups, 1, SearchOp<Layout, 0, kTwoStates>{pass_});
    if (pass_.limit < 4) return backend_.reduce(groups, 1, SearchOp<Layout, 2, kTwoStates>{pass_});
    if (pass_.limit < 32) return backend_.reduce(groups, 1, SearchOp<Layout, 5, kTwoStates>{pass_});
    // 2^31 probes at a distance of 255 each need 47 bits; with two states, 31.
    return backend_.reduce(groups, 1, SearchOp<Layout, kTwoStates ? 31 : 47, kTwoStates>{pass_});
  }

  void rank(const std::vector<std::uint64_t>& sorted_keys) {
    std::vector<Match>& nearest = result_.nearest;
    const auto known = static_cast<std::ptrdiff_t>(nearest.size());
    const std::int64_t row_cells = pass_.grid.groups * kGroupCells;
    for (const std::uint64_t key : sorted_keys) {
      const auto offset = static_cast<std::int64_t>(key % (std::uint64_t{1} << pass_.place_bits));
      const std::int64_t place = pass_.first_group * kGroupCells + offset;
      nearest.push_back({{place % row_cells, place / row_cells}, key >> pass_.place_bits});
    }
    std::inplace_merge(
        nearest.begin(), nearest.begin() + known, nearest.end(),
        [](const Match& a, const Match& b) { return a.squared_distance < b.squared_distance; });
    if (nearest.size() < top_) return;

    nearest.resize(top_);
    const std::uint64_t furthest = nearest.back().squared_distance;
    pass_.limit = furthest > 0 ? furthest - 1 : 0;
    if (furthest == 0) pass_.keys = nullptr;
  }

  Backend& backend_;
  std::size_t top_;
  EngineMemory probes_;
  EngineMemory keys_;
  SearchPass<Layout> pass_;
  SearchResult result_;
};

}  // namespace toruslife
