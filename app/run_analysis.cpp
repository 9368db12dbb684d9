#include "app/run_analysis.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/terminal.hpp"
#include "core/analysis/population_series.hpp"
#include "core/formats/write.hpp"

namespace toruslife {
namespace {

constexpr std::size_t kBytesPerWrite = 1 << 16;

const char* name_of(Settling::Kind kind) {
  return std::array{"died", "frozen", "periodic"}[std::to_underlying(kind)];
}

}  // namespace

void check_analysis(const RunOptions& options, const Start& start) {
  if (options.analysis.census) census_objects(start.rule);
  if (!options.analysis.stats) return;
  const std::filesystem::path& path = *options.analysis.stats;
  check_writable(path);
  // Or `run --stats glider.rle` would replace the pattern with a soup's table.
  if (!is_stream(path) && !has_extension(path, ".csv")) {
    throw InputError(
        fmt::format("--stats takes the name of a .csv file to write, not {}", path.string()));
  }
  if (path == "-" && (options.json || std::ranges::contains(options.outputs, path))) {
    throw InputError("--stats and another option would both write to standard output");
  }
}

RunAnalysis::RunAnalysis(const RunOptions& options, const World& world)
    : options_(options.analysis), world_(world) {
  if (options_.until_periodic) watch_.emplace(world, world.generation() + options.generations);
}

void RunAnalysis::follow(const std::function<void()>& step) {
  try {
    if (!options_.stats) return step();
    write_atomically(*options_.stats, [&](const ByteSink& sink) {
      table_ = &sink;
      unwritten_rows_ = kPopulationCsvHeader;
      add_row();
      step();
      if (last_row_ != world_.generation()) add_row();
      sink(unwritten_rows_);
    });
  } catch (const EngineFault&) {
    throw;
  } catch (const Error&) {
    spdlog::warn("stopped at generation {}", world_.generation());
    failure_ = std::current_exception();
  }
}

void RunAnalysis::add_row() {
  last_row_ = world_.generation();
  unwritten_rows_ += csv_row({last_row_, world_.population()});
  if (unwritten_rows_.size() >= kBytesPerWrite) (*table_)(std::exchange(unwritten_rows_, {}));
}

std::uint64_t RunAnalysis::next_stop() const {
  return std::min(options_.stats ? last_row_ + options_.every : kNever,
                  watch_ ? watch_->next_stop() : kNever);
}

void RunAnalysis::observe(const Progress& progress) {
  const std::uint64_t generation = world_.generation();
  if (options_.stats && generation == last_row_ + options_.every) add_row();
  if (watch_ && generation == watch_->next_stop()) settling_ = watch_->look(world_, progress);
}

void RunAnalysis::finish() {
  if (failure_) std::rethrow_exception(failure_);
  if (!options_.census) return;
  const Stopwatch stopwatch;
  census_ = take_census(world_.engine(), world_.grid(), world_.topology(), world_.rule(),
                        ProgressBar("Counting").progress());
  census_seconds_ = stopwatch.elapsed();
}

void RunAnalysis::add_to(nlohmann::ordered_json& report) const {
  if (watch_) report["settled"] = report["period"] = nullptr;
  if (settling_) {
    report["period"] = settling_->period;
    report["settled"] = name_of(settling_->kind);
  }
  if (!census_) return;
  for (const CensusEntry& entry : census_->entries) {
    report["census"][std::string(entry.object->name)] = entry.count;
  }
  report["unaccounted"] = census_->unaccounted_share();
  report["census_seconds"] = census_seconds_.count();
}

std::string RunAnalysis::text() const {
  std::string text;
  if (settling_) {
    text = fmt::format("Settled by generation {}: {}, period {}\n", settling_->settled_by,
                       name_of(settling_->kind), settling_->period);
  } else if (watch_) {
    text = "No period found\n";
  }
  if (!census_) return text;
  text += fmt::format("Census ({:.3f} s), with {:.3g}% of the live cells not accounted for:\n",
                      census_seconds_.count(), 100 * census_->unaccounted_share());
  for (const CensusEntry& entry : census_->entries) {
    if (entry.count > 0) text += fmt::format("{:>12}  {}\n", entry.count, entry.object->name);
  }
  return text;
}

}  // namespace toruslife
