#include "kernels/cuda/launch_plan.hpp"

#include <gtest/gtest.h>

#include "core/error.hpp"
#include "core/rules/random_rule.hpp"
#include "core/rules/rule_text.hpp"
#include "kernels/cuda/device.hpp"
#include "tests/support/dice.hpp"

namespace toruslife::cuda {
namespace {

// A GTX 1650, an RTX 3060, an H100 and an RTX 5090.
constexpr Card kCards[] = {
    {75, 14, 64 << 10}, {86, 28, 99 << 10}, {90, 132, 227 << 10}, {120, 170, 99 << 10}};

void expect_tiles_cover(const BlockProgram& program, const Sweep& sweep, const TileShape& shape,
                        const Card& card) {
  const Tiles tiles = plan_tiles(sweep, shape);
  EXPECT_GE(shape.halo, 1);
  EXPECT_LE(shape.halo, kMostGenerations);
  EXPECT_LT(2 * shape.halo, shape.threads / shape.lanes * shape.rows_per_thread);
  EXPECT_GE(std::uint64_t{tiles.down} * tiles.rows, sweep.height);
  EXPECT_GE(tiles.across * (shape.lanes - 1), sweep.groups);
  EXPECT_LE(shape.threads, most_tile_threads(program, shape.rows_per_thread));
  EXPECT_LE(tile_shared_bytes(program, shape.threads), card.shared_bytes);
}

// What Postbox relies on. A plan that broke it would give wrong cells, or tiles that wait for ever.
void expect_tiles_can_trade(const BlockProgram& program, const ResidentPlan& plan,
                            const Card& card) {
  const auto& [columns, rows] = plan.mosaic;
  const int halo = plan.shape.halo;
  const TileShape& shape = plan.shape;
  EXPECT_LE(columns.tiles * rows.tiles, card.multiprocessors);
  EXPECT_LE(shape.threads, kMostResidentThreads);
  EXPECT_LE(tile_shared_bytes(program, shape.threads), card.shared_bytes);
  EXPECT_EQ(halo, std::clamp(halo, 1, kWidestResidentHalo));
  for (const TileAxis& axis : {columns, rows}) {
    EXPECT_GE(axis.period, axis.length);
    EXPECT_TRUE(program.topology == Topology::Plane || axis.period % axis.length == 0);
  }
  for (int tile = 0; tile < rows.tiles; ++tile) {
    EXPECT_GE(rows.owned(tile), std::max(halo, shape.rows_per_thread));
    EXPECT_LE(rows.owned(tile) + 2 * halo, shape.threads / shape.lanes * shape.rows_per_thread);
  }
  for (int tile = 0; tile < columns.tiles; ++tile) {
    const int owned = columns.owned(tile);
    EXPECT_GE(owned, shape.lanes * 64);
    EXPECT_LE(owned + 2 * halo, shape.lanes * 128);
    EXPECT_EQ(owned / 128, (owned + halo - 1) / 128);
    EXPECT_TRUE(program.topology == Topology::Torus || (columns.start(tile) - halo) % 4 == 0);
  }
}

TEST(LaunchPlan, CoversAnyGridWithinAnyCardsLimits) {
  testing_support::Dice dice(1);
  for (const Rule& rule : {conway_life(), parse_rule("B017/S1").rule, parse_rule("/2/3").rule,
                           parse_rule("23/3/256").rule, random_isotropic_rule(1)}) {
    const BlockProgram program(std::get<BlockRule>(rule.kind), rule.states, dice.topology());
    const int stages = stream_stages(program);
    EXPECT_EQ(stages % program.phases(), 0);
    for (const Card& card : kCards) {
      for (const Size size :
           {dice.size(300, 300), dice.size(9000, 9000), Size{262144, 262144}, Size{kMaxSide, 1},
            Size{kMaxSide, 3}, Size{kMaxSide, 7}, Size{1, kMaxSide}}) {
        SCOPED_TRACE(rule_text(rule, program.topology, size));
        const Sweep sweep = plan_sweep(size, kMostGenerations);
        const BandPlan plan = plan_stream(program, sweep, card);
        EXPECT_LE(plan.bands.rows, sweep.height);
        EXPECT_EQ(plan.bands.rows % stream_loop_rows(program, size.height), 0U);
        EXPECT_GE(std::uint64_t{plan.bands.count} * plan.bands.rows, sweep.height);
        EXPECT_GE(std::uint64_t{plan.blocks} * (kBandThreads / 32) * plan.bands.storing_lanes,
                  std::uint64_t{plan.bands.count} * sweep.lanes_in_row());

        expect_tiles_cover(program, sweep, sparse_tiles(program), card);
        for (int generations = 1; generations <= std::max(stages, shortest_resident_run(program));
             ++generations) {
          expect_tiles_cover(program, sweep, remainder_tiles(program, generations), card);
        }
        if (const auto resident = plan_resident(program, size, card)) {
          expect_tiles_can_trade(program, *resident, card);
        }
      }
    }
  }
}

TEST(LaunchPlan, ResidentTilesCanTradeAtAnySize) {
  testing_support::Dice dice(2);
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    const BlockProgram life(std::get<BlockRule>(conway_life().kind), 2, dice.topology());
    const Size size = dice.coin() ? dice.size(600, 600) : dice.size(8000, 8000);
    SCOPED_TRACE(rule_text(conway_life(), life.topology, size));
    for (const Card& card : kCards) {
      if (const auto plan = plan_resident(life, size, card))
        expect_tiles_can_trade(life, *plan, card);
    }
  }
}

TEST(LaunchPlan, SkipsEmptySpaceOnLargeGridsThatFitOnTheChip) {
  const BlockProgram life(std::get<BlockRule>(conway_life().kind), 2, Topology::Torus);
  for (const auto& [side, skips] : {std::pair{1024, false}, {4096, false}, {10000, true}}) {
    const auto plan = plan_resident(life, {side, side}, kCards[2]);
    ASSERT_TRUE(plan) << side;
    EXPECT_EQ(worth_skipping_empty_space(life, plan.value_or(ResidentPlan{}).shape), skips) << side;
  }
}

TEST(UnusableGpu, EachCauseComesWithItsRemedy) {
  const auto has = [](const std::string& text, const char* part) { return text.contains(part); };
  EXPECT_PRED2(has, explain_missing_gpu(cudaErrorInsufficientDriver, 0), "install its driver");
  EXPECT_PRED2(has, explain_missing_gpu(cudaErrorInsufficientDriver, 11040), "supports CUDA 11.4");
  EXPECT_PRED2(has, explain_missing_gpu(cudaErrorInsufficientDriver, 11040), "update the driver");
  EXPECT_PRED2(has, explain_missing_gpu(cudaErrorUnsupportedPtxVersion, 13000),
               "update the driver");
  EXPECT_PRED2(has, explain_missing_gpu(cudaErrorNoDevice, 13000), "nvidia-smi");
  try {
    require_supported({.architecture = 61}, "GTX 1080");
    ADD_FAILURE() << "an old card was accepted";
  } catch (const EngineFault& fault) {
    EXPECT_PRED2(has, fault.what(), "GTX 1080 is too old (compute capability 6.1)");
  }
  EXPECT_NO_THROW(require_supported(kCards[0], "GTX 1650"));
}

}  // namespace
}  // namespace toruslife::cuda
