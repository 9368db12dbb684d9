#include "app/bench_cases.hpp"

#include <fmt/core.h>

#include "core/rules/random_rule.hpp"
#include "core/rules/rule_text.hpp"

namespace toruslife {
namespace {

constexpr Size square(std::int64_t side) {
  return {side, side};
}

std::vector<Rule> random_rules(Rule (*make)(std::uint64_t seed), int count) {
  std::vector<Rule> rules;
  for (int seed = 1; seed <= count; ++seed) rules.push_back(make(seed));
  return rules;
}

/// Cells side with the minority, so that a soup neither empties nor settles at any range.
Rule restless_rule(Neighbourhood neighbourhood, int range, int states = 2) {
  RangeRule rule{.range = range, .neighbourhood = neighbourhood, .counts_middle = true};
  int cells = 0;
  for (int dy = -range; dy <= range; ++dy) cells += 2 * reach(rule, dy) + 1;
  rule.birth = rule.survival = {1, cells / 2};
  return {rule, states};
}

void add_life_cases(std::vector<BenchCase>& cases) {
  const std::vector<Rule> life{conway_life()};
  for (const std::int64_t side : {1024, 4096, 16384, 65536, 262144}) {
    cases.push_back({fmt::format("life-{}", side), "Life", life, square(side)});
  }
  cases.push_back({"life-odd", "Life, odd sides", life, {60001, 59999}});
  cases.push_back({"life-plane", "Life, on a plane", life, square(65536), Topology::Plane});
  cases.push_back({.name = "life-single",
                   .title = "Life, one generation a call",
                   .rules = life,
                   .size = square(65536),
                   .batch = 1});
}

void add_family_cases(std::vector<BenchCase>& cases) {
  cases.push_back({"random-bs", "Slowest of 20 random B/S rules",
                   random_rules(random_totalistic_rule, 20), square(65536)});
  cases.push_back({"random-isotropic", "Slowest of 10 random isotropic rules",
                   random_rules(random_isotropic_rule, 10), square(16384)});
  const auto add = [&cases](std::string name, std::string title, const Rule& rule) {
    cases.push_back({std::move(name), std::move(title), {rule}, square(16384)});
  };
  const auto add_spelt = [&add](std::string name, std::string_view title, std::string_view text) {
    add(std::move(name), fmt::format("{}, {}", title, text), parse_rule(text).rule);
  };
  add_spelt("family-hexagonal", "Hexagonal", "B2/S34H");
  add_spelt("family-von-neumann", "Von Neumann", "B13/S012V");
  add_spelt("family-b0", "Alternating B0", "B017/S1");
  add_spelt("family-isotropic", "Isotropic", "B2-a/S12");
  // Any table at all, less birth from nothing.
  BlockRule map;
  for (std::uint64_t index = 1, bits = 1; index < map.table.size(); ++index) {
    bits = bits * 6364136223846793005 + 1442695040888963407;
    map.table[index] = bits >> 63 != 0;
  }
  add("family-map", "A random MAP rule", {map});
  add_spelt("generations-3", "Brian's Brain", "/2/3");
  add_spelt("generations-4", "Star Wars", "345/2/4");
  add_spelt("generations-256", "256 states", "2345/2/256");
  for (const int range : {5, 16, 50, 500}) {
    add(fmt::format("ltl-moore-{}", range), fmt::format("Larger than Life, Moore, range {}", range),
        restless_rule(Neighbourhood::Moore, range));
  }
  add("ltl-von-neumann", "Larger than Life, von Neumann, range 5",
      restless_rule(Neighbourhood::VonNeumann, 5));
  add("ltl-circular", "Larger than Life, circular, range 5",
      restless_rule(Neighbourhood::Circular, 5));
  add("ltl-states", "Larger than Life, 4 states, range 5",
      restless_rule(Neighbourhood::Moore, 5, 4));
}

void add_cpu_cases(std::vector<BenchCase>& cases) {
  const auto add = [&cases](const char* name, const char* title, std::vector<Rule> rules,
                            int threads) {
    cases.push_back({name, title, std::move(rules), square(2048), Topology::Torus, 1000,
                     std::nullopt, threads});
  };
  add("cpu-1-thread", "CPU, Life, one thread", {conway_life()}, 1);
  add("cpu-2-threads", "CPU, Life, two threads", {conway_life()}, 2);
  add("cpu-slowest-bs", "CPU, slowest of 20 random B/S rules",
      random_rules(random_totalistic_rule, 20), 1);
}

void add_empty_space_cases(std::vector<BenchCase>& cases) {
  const auto add = [&cases](const char* name, const char* title, std::string_view pattern) {
    cases.push_back({.name = name,
                     .title = title,
                     .rules = {conway_life()},
                     .size = square(65536),
                     .generations = 4096,
                     .pattern = pattern});
  };
  add("empty-gun", "Gosper's glider gun",
      "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
      "11bo3bo$12b2o!");
  add("empty-acorn", "Acorn", "bo$3bo$2o2b3o!");
}

}  // namespace

std::vector<BenchCase> bench_cases(bool for_cpu) {
  std::vector<BenchCase> cases;
  add_life_cases(cases);
  add_family_cases(cases);
  for (BenchCase& dense : cases) {
    if (!for_cpu || dense.size.width < 16384) continue;
    dense.size = {ceil_div(dense.size.width, 8), dense.size.height / 8};
  }
  add_cpu_cases(cases);
  add_empty_space_cases(cases);
  return cases;
}

}  // namespace toruslife
