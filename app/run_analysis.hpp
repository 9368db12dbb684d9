// What `run` finds out on the way and at the end: --stats, --until-periodic and --census.
#pragma once

#include <exception>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "app/options.hpp"
#include "core/analysis/census.hpp"
#include "core/analysis/settling.hpp"
#include "core/formats/atomic_file.hpp"
#include "core/world/world.hpp"

namespace toruslife {

/// Throws InputError for what could not be done, before a long run is spent on it.
void check_analysis(const RunOptions& options, const Start& start);

class RunAnalysis {
 public:
  /// Both outlive this.
  RunAnalysis(const RunOptions& options, const World& world);

  /// Calls `step`, which steps the world, while the table streams to its file. If the analysis
  /// fails, the stepping ends and finish() throws, so that the world can be saved in between.
  void follow(const std::function<void()>& step);

  /// The generation at which observe() is next due.
  [[nodiscard]] std::uint64_t next_stop() const;
  void observe(const Progress& progress);
  [[nodiscard]] bool settled() const { return settling_.has_value(); }

  /// Takes the census.
  void finish();
  void add_to(nlohmann::ordered_json& report) const;
  /// Whole lines, or nothing.
  [[nodiscard]] std::string text() const;

 private:
  void add_row();

  const AnalysisOptions& options_;
  const World& world_;
  std::exception_ptr failure_;

  const ByteSink* table_ = nullptr;  // While following.
  std::string unwritten_rows_;
  std::uint64_t last_row_ = 0;

  std::optional<SettlingWatch> watch_;
  std::optional<Settling> settling_;

  std::optional<Census> census_;
  Seconds census_seconds_{};
};

}  // namespace toruslife
