#include "app/bench_suite.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ranges>

#include "app/bench_cases.hpp"
#include "app/bench_timing.hpp"
#include "app/headless.hpp"
#include "app/terminal.hpp"
#include "core/formats/read.hpp"

namespace toruslife {
namespace {

struct Result {
  Timing timing;
  Rule rule;                   // The slowest.
  std::optional<Timing> soup;  // Beside a pattern.
};

/// A word that is a case's whole name picks that case alone.
std::vector<BenchCase> chosen(const std::vector<BenchCase>& all, std::string_view filter) {
  std::vector<BenchCase> cases;
  std::vector<bool> wanted(all.size());
  for (std::size_t start = 0; start <= filter.size();) {
    const std::string_view word = filter.substr(start, filter.find(',', start) - start);
    start += word.size() + 1;
    const bool exact = std::ranges::contains(all, word, &BenchCase::name);
    bool found = false;
    std::string names;
    for (std::size_t index = 0; index < all.size(); ++index) {
      const std::string& name = all[index].name;
      names += " " + name;
      if (exact ? name == word : name.contains(word)) wanted[index] = found = true;
    }
    if (!found)
      throw InputError(fmt::format("--suite: no case has \"{}\" in its name:{}", word, names));
  }
  for (const auto [bench_case, is_wanted] : std::views::zip(all, wanted)) {
    if (is_wanted) cases.push_back(bench_case);
  }
  return cases;
}

/// Nothing if the case does not fit in memory.
std::optional<Result> run_case(Engine& engine, const BenchCase& bench_case, std::uint64_t seed,
                               std::optional<std::uint64_t> generations) try {
  ProgressBar bar(bench_case.name);
  std::size_t done = 0;
  const auto time = [&](const Rule& rule, std::shared_ptr<const Pattern> pattern) {
    const WorldOptions options{bench_case.size, RuleSpec{rule, bench_case.topology}, seed};
    BenchPlan plan{plan_world(options, std::move(pattern)),
                   generations.value_or(bench_case.generations), bench_case.batch};
    if (!generations && bench_case.cpu_threads == 0) {
      // A pattern's first step finds the empty space, which must not pass for its steady rate.
      const bool brief = engine.info().name == "cpu" && plan.start.soup;
      plan.longest = Seconds{brief ? 0.25 : 2.0};
    }
    World world(engine, plan.start);
    return time_steps(world, plan, [&](double share) {
      bar.show((static_cast<double>(done) + share) / static_cast<double>(bench_case.rules.size()));
    });
  };

  std::optional<Result> slowest;
  for (const Rule& rule : bench_case.rules) {
    const Timing timing = time(rule, nullptr);
    if (!slowest || timing.generations_per_second() < slowest->timing.generations_per_second()) {
      slowest = {timing, rule};
    }
    ++done;
  }
  if (!bench_case.pattern.empty()) {
    done = 0;
    slowest->soup = slowest->timing;
    slowest->timing =
        time(slowest->rule, std::make_shared<Pattern>(parse_pattern(bench_case.pattern)));
  }
  return slowest;
} catch (const OutOfMemory&) {
  return std::nullopt;
}

double times_soup(const Result& result) {
  return result.timing.generations_per_second() / result.soup->generations_per_second();
}

nlohmann::ordered_json json_of(const BenchCase& bench_case, const std::optional<Result>& result) {
  nlohmann::ordered_json row;
  row["name"] = bench_case.name;
  row["title"] = bench_case.title;
  row["width"] = bench_case.size.width;
  row["height"] = bench_case.size.height;
  if (!result) {
    row["skipped"] = "it does not fit in memory";
    return row;
  }
  row["rule"] = rule_text(result->rule);
  row["generations"] = result->timing.generations;
  row["seconds"] = result->timing.seconds.count();
  row["generations_per_second"] = result->timing.generations_per_second();
  if (result->soup) {
    row["times_soup"] = times_soup(*result);
  } else {
    row["cell_updates_per_second"] = result->timing.cell_updates_per_second();
  }
  return row;
}

void print_line(std::string_view name, std::string_view title, std::string_view grid,
                std::string_view generations, std::string_view rate) {
  fmt::print("{:<19} {:<38} {:>13} {:>5}  {}\n", name, title, grid, generations, rate);
  std::fflush(stdout);
}

void print_row(const BenchCase& bench_case, const std::optional<Result>& result) {
  std::string rate = "skipped: it does not fit in memory";
  if (result && result->soup) {
    rate = fmt::format("{:.0f} ({:.1f} times a soup's)", result->timing.generations_per_second(),
                       times_soup(*result));
  } else if (result) {
    rate = fmt::format("{:7.4g}", result->timing.cell_updates_per_second() / 1e12);
    if (bench_case.rules.size() > 1) rate += "  " + rule_text(result->rule);
  }
  print_line(bench_case.name, bench_case.title,
             fmt::format("{}x{}", bench_case.size.width, bench_case.size.height),
             result ? std::to_string(result->timing.generations) : "", rate);
}

}  // namespace

int bench_suite(const StartOptions& start_options, const BenchOptions& options) {
  const std::unique_ptr<Engine> engine = start_engine(start_options.engine);
  const EngineInfo& info = engine->info();
  const std::vector<BenchCase> cases = chosen(bench_cases(info.name == "cpu"), *options.suite);
  const std::uint64_t seed = start_options.world.seed.value_or(fresh_seed());
  if (!options.json) fmt::print("{} engine: {}; seed {}\n", info.name, info.device, seed);

  nlohmann::ordered_json report;
  report["engine"] = info.name;
  report["device"] = info.device;
  report["seed"] = seed;
  for (const char* key : {"cases", "empty_space"}) report[key] = nlohmann::ordered_json::array();
  for (const BenchCase& bench_case : cases) {
    const bool dense = bench_case.pattern.empty();
    nlohmann::ordered_json& rows = report[dense ? "cases" : "empty_space"];
    if (!options.json && rows.empty()) {
      fmt::print("\n");
      print_line("Case", dense ? "Soup" : "Empty space", "Grid", "Gens",
                 dense ? "Tcell/s" : "Generations a second");
    }
    const std::unique_ptr<Engine> cpu =
        bench_case.cpu_threads > 0 ? make_engine({EngineChoice::Cpu, bench_case.cpu_threads})
                                   : nullptr;
    const auto result = run_case(cpu ? *cpu : *engine, bench_case, seed, options.generations);
    rows.push_back(json_of(bench_case, result));
    if (!options.json) print_row(bench_case, result);
  }
  if (options.json) fmt::print("{}\n", report.dump());
  return 0;
}

}  // namespace toruslife
