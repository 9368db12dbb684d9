// The GPU's way of searching, checked where there is no GPU.
#include <gtest/gtest.h>

#include <algorithm>

#include "kernels/ops/search_op.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/reference.hpp"

namespace toruslife::testing_support {
namespace {

/// The keys of all the windows within five differences, in order.
template <class Layout>
std::vector<std::uint64_t> near_windows(const Bitmap& cells, Topology topology, ProbeRun run) {
  std::vector<Cells> groups;
  for (std::size_t word = 0; word < cells.words().size(); word += 2) {
    groups.push_back(Layout::encode(join_halves(cells.words()[word], cells.words()[word + 1])));
  }
  std::vector<std::uint64_t> keys(groups.size() * kGroupCells);
  std::uint64_t count = 0;
  const SearchOp<Layout, 5, true> op{{.grid = {groups.data(), cells.size(), 1},
                                      .topology = topology,
                                      .corners = cells.size(),
                                      .runs = &run,
                                      .item_count = 1,
                                      .limit = 5,
                                      .keys = keys.data(),
                                      .capacity = keys.size(),
                                      .key_count = &count,
                                      .place_bits = 32}};
  for (std::int64_t group = 0; group < std::ssize(groups); ++group) op(group, 0);
  keys.resize(count);
  std::ranges::sort(keys);
  return keys;
}

TEST(StoredOrder, BothLayoutsFindTheSameWindowsAtEveryOffset) {
  Dice dice(52);
  const Bitmap cells = random_cells(dice.random, {901, 3}, 2, 0.5);
  for (std::int32_t dx = -130; dx <= 130; ++dx) {
    const ProbeRun run{dx, dx % 2, 12, static_cast<std::uint32_t>(dice.between(0, 4095))};
    const Topology topology = dice.topology();
    const std::vector<std::uint64_t> expected = near_windows<LinearLayout>(cells, topology, run);
    ASSERT_FALSE(expected.empty());
    ASSERT_EQ(near_windows<InterleavedLayout>(cells, topology, run), expected) << dx;
  }
}

}  // namespace
}  // namespace toruslife::testing_support
