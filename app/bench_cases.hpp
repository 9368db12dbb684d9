// The standard cases of `bench --suite`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"
#include "core/rules/rule.hpp"

namespace toruslife {

struct BenchCase {
  std::string name;
  std::string title;
  std::vector<Rule> rules;  // The slowest counts.
  Size size;
  Topology topology = Topology::Torus;
  std::uint64_t generations = 1024;
  std::optional<std::uint64_t> batch;
  /// If not 0, it runs on the CPU engine with this many threads, whichever engine was chosen.
  int cpu_threads = 0;
  /// If not empty, this RLE takes the soup's place, and its rate is compared with the soup's.
  std::string_view pattern;
};

/// For a CPU, the large dense grids are an eighth as wide and as high.
std::vector<BenchCase> bench_cases(bool for_cpu);

}  // namespace toruslife
