#include "kernels/cuda/kernel_source.hpp"

#include <fmt/core.h>

#include "core/bitmap.hpp"

namespace toruslife::cuda {
namespace {

std::string preamble(std::string_view header, int states, Topology topology) {
  return fmt::format(R"(#include "kernels/cuda/jit/{}"
using namespace toruslife::cuda;
struct Spec {{
  static constexpr int kStates = {}, kPlanes = {};
  static constexpr bool kDeadEdges = {};
)",
                     header, states, planes_for(states), topology == Topology::Plane);
}

std::string circuit_body(const Circuit& circuit) {
  std::string body;
  int signal = Circuit::kInputs;
  for (const Gate& gate : circuit.gates) {
    body += fmt::format("      const unsigned s{} = gate<{:#x}>(s{}, s{}, s{});\n", signal++,
                        gate.table, gate.inputs[0], gate.inputs[1], gate.inputs[2]);
  }
  return body +
         fmt::format("      upper = s{}, lower = s{};\n", circuit.outputs[0], circuit.outputs[1]);
}

std::string block_spec(std::string_view header, const BlockProgram& program, Size size, bool ring) {
  // A torus's kernels do not depend on its width.
  const std::int64_t last_group_cells = program.topology == Topology::Plane ? size.width % 128 : 0;
  std::string source = preamble(header, program.states, program.topology);
  source += fmt::format(R"(  static constexpr int kPhases = {}, kEdgeWord = {}, kSharedSignals = {};
  static constexpr bool kPadded = {}, kRing = {};
  static constexpr bool uses_sums(int phase) {{ return phase == 0 ? {} : {}; }}
  static __forceinline__ void apply(int phase, )",
                        program.phases(), last_group_cells % 4, program.outer_signals,
                        last_group_cells != 0, ring, program.circuits.front().form == RowForm::Sums,
                        program.circuits.back().form == RowForm::Sums);
  for (int input = 0; input < Circuit::kInputs; ++input) {
    source += fmt::format("unsigned s{}, ", input);
  }
  source += "unsigned& upper, unsigned& lower) {\n";
  for (int phase = 0; phase < program.phases(); ++phase) {
    source += fmt::format("    if (phase == {}) {{\n{}    }}\n", phase,
                          circuit_body(program.circuits[phase]));
  }
  return source + "  }\n};\n";
}

std::string entry_point(int threads, std::string_view parameters, std::string_view call) {
  return fmt::format(
      "extern \"C\" __global__ void __launch_bounds__({}, 1) step(Sweep sweep, {}) {{ {}; }}\n",
      threads, parameters, call);
}

}  // namespace

std::string stream_source(const BlockProgram& program, Size size, int stages) {
  const int rows = stream_loop_rows(program, size.height);
  return block_spec("stream_kernel.cuh", program, size, streams_in_rings(program)) +
         entry_point(kBandThreads, "Bands bands",
                     fmt::format("stream_bands<Spec, {}, {}>(sweep, bands)", stages, rows));
}

std::string tile_source(const BlockProgram& program, Size size) {
  const int rows = sparse_tiles(program).rows_per_thread;
  return block_spec("tile_kernel.cuh", program, size, false) +
         entry_point(most_tile_threads(program, rows),
                     "Tiles tiles, TileLists lists, int phase, int count",
                     fmt::format("step_tiles<Spec, {}>(sweep, tiles, lists, phase, count)", rows));
}

std::string resident_source(const BlockProgram& program, Size size, const TileShape& shape) {
  return block_spec("resident_kernel.cuh", program, size, false) +
         entry_point(kMostResidentThreads, "Mosaic mosaic, Mail mail, int count",
                     fmt::format("step_resident<Spec, {}, {}>(sweep, mosaic, mail, count)",
                                 shape.lanes, shape.rows_per_thread));
}

std::string range_source(const RangeRule& rule, int states, Topology topology) {
  const bool square = rule.neighbourhood == Neighbourhood::Moore;
  std::string source = preamble("range_kernel.cuh", states, topology);
  source += fmt::format("  static constexpr int kRange = {}, kCells = {};\n", rule.range,
                        neighbourhood_cells(rule));
  if (!square) {
    source += "  static int reach(int dx) {\n    static __constant__ const short table[] = {";
    for (int dx = 0; dx <= rule.range; ++dx) source += fmt::format("{},", reach(rule, dx));
    source += "};\n    return table[dx];\n  }\n";
  }
  return source + "};\n" +
         entry_point(kBandThreads, "Bands bands, CountInterval birth, CountInterval survival",
                     fmt::format("step_range<Spec, {}Counter>(sweep, bands, birth, survival)",
                                 square ? "Square" : "Round"));
}

int neighbourhood_cells(const RangeRule& rule) {
  int cells = 0;
  for (int dy = -rule.range; dy <= rule.range; ++dy) cells += 2 * reach(rule, dy) + 1;
  return cells;
}

}  // namespace toruslife::cuda
