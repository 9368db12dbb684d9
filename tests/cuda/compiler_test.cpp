#include "kernels/cuda/compiler.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include "core/error.hpp"
#include "core/rules/random_rule.hpp"
#include "core/rules/rule_text.hpp"
#include "kernels/cuda/kernel_source.hpp"
#include "kernels/cuda/launch_plan.hpp"

namespace toruslife::cuda {
namespace {

void expect_all_kernels_compile(const Rule& rule, Topology topology, int architecture) {
  SCOPED_TRACE(rule_text(rule) + " for sm_" + std::to_string(architecture));
  std::vector<std::string> sources;
  if (const auto* block = std::get_if<BlockRule>(&rule.kind)) {
    const BlockProgram program(*block, rule.states, topology);
    sources = {stream_source(program, {1001, 999}, stream_stages(program)),
               tile_source(program, {1001, 999}), resident_source(program, {1001, 999}, {})};
  } else {
    sources = {range_source(std::get<RangeRule>(rule.kind), rule.states, topology)};
  }
  for (const std::string& source : sources) {
    EXPECT_TRUE(Compiler().compile(source, architecture).starts_with("\177ELF"));
  }
}

template <class Call>
std::string fault_of(Call call) {
  try {
    call();
  } catch (const EngineFault& fault) {
    return fault.what();
  }
  return "no fault";
}

// Stale headers would still compile, and then read the host's arguments wrongly.
TEST(Compiler, HasTheHeadersThatTheHostCodeWasBuiltWith) {
  ASSERT_FALSE(kernel_headers().empty());
  for (const EmbeddedFile& header : kernel_headers()) {
    std::ifstream file(std::filesystem::path(TORUSLIFE_SOURCE_DIR) / header.name);
    EXPECT_EQ(header.content, std::string(std::istreambuf_iterator<char>(file), {})) << header.name;
  }
}

TEST(Compiler, CompilesEveryFamily) {
  for (const Topology topology : {Topology::Torus, Topology::Plane}) {
    for (const char* text : {"B36/S23", "B017/S1", "B2/S34H", "B/S", "345/2/4", "23/3/256",
                             "R5,C0,M1,S34..58,B34..45,NM", "R500,C9,M0,S1..9,B3..4,NC"}) {
      expect_all_kernels_compile(parse_rule(text).rule, topology, 90);
    }
    expect_all_kernels_compile(random_isotropic_rule(1), topology, 90);
  }
}

TEST(Compiler, CompilesForEveryGenerationOfCard) {
  for (const int architecture : {75, 80, 86, 89, 100, 120}) {
    expect_all_kernels_compile(conway_life(), Topology::Torus, architecture);
    expect_all_kernels_compile(parse_rule("R2,C0,M1,S5..9,B7..9,NM").rule, Topology::Torus,
                               architecture);
  }
}

TEST(Compiler, CompilesTheTallestTileAndTheShortestBands) {
  const BlockProgram life(std::get<BlockRule>(conway_life().kind), 2, Topology::Torus);
  for (const std::string& source :
       {resident_source(life, {12000, 12000}, {.rows_per_thread = 42, .lanes = 32}),
        stream_source(life, {9000, 1}, stream_stages(life)),
        stream_source(life, {9000, 3}, stream_stages(life))}) {
    EXPECT_TRUE(Compiler().compile(source, 90).starts_with("\177ELF"));
  }
}

TEST(Compiler, GivesPtxForACardNewerThanItself) {
  EXPECT_TRUE(Compiler().compile("__global__ void step() {}", 990).contains(".target"));
}

TEST(Compiler, SaysWhatToDoWhenMissingOrFailing) {
  const std::string missing = fault_of([] { const Compiler compiler("libnvrtc-absent.so"); });
  EXPECT_TRUE(missing.contains("libnvrtc-absent.so")) << missing;
  EXPECT_TRUE(missing.contains("install")) << missing;

  const std::string wrong = fault_of([] { const Compiler compiler("libm.so.6"); });
  EXPECT_TRUE(wrong.contains("nvrtcVersion")) << wrong;

  const std::string failing = fault_of([] { return Compiler().compile("#error broken", 90); });
  EXPECT_TRUE(failing.contains("#error broken")) << failing;
}

}  // namespace
}  // namespace toruslife::cuda
