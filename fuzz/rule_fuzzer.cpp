// Any text is refused with InputError, or is a rule whose own spelling reads back the same.
#include <cstdint>
#include <cstdlib>

#include "core/error.hpp"
#include "core/rules/rule_text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace toruslife;
  RuleSpec spec;
  try {
    spec = parse_rule({reinterpret_cast<const char*>(data), size});
  } catch (const InputError&) {
    return 0;
  }
  const Topology topology = spec.topology.value_or(Topology::Torus);
  const Size grid = spec.size.value_or(Size{1, 1});
  const RuleSpec again = parse_rule(rule_text(spec.rule, topology, grid));
  if (again != RuleSpec{spec.rule, topology, grid}) std::abort();
  return 0;
}
