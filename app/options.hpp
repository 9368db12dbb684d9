// What the command line asks for. docs/command-line.md describes each option.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/analysis/find.hpp"
#include "core/pictures/picture.hpp"
#include "core/world/plan.hpp"
#include "kernels/engines.hpp"

namespace toruslife {

/// What every command starts from.
struct StartOptions {
  std::optional<std::filesystem::path> file;  // "-" is standard input.
  WorldOptions world;
  EngineOptions engine;
};

struct PictureOptions {
  PictureStyle style;
  std::optional<Rect> region;  // In Golly's coordinates.
  std::optional<int> pixels;   // Along the longer side.
  int frames = 200;            // The most that a GIF has.
};

struct AnalysisOptions {
  bool census = false;
  bool until_periodic = false;
  std::optional<std::filesystem::path> stats;
  std::uint64_t every = 1;  // Generations from one row of `stats` to the next.
};

struct RunOptions {
  std::uint64_t generations = 0;
  std::vector<Command> transforms;
  std::vector<std::filesystem::path> outputs;
  PictureOptions picture;
  AnalysisOptions analysis;
  bool print = false;
  bool json = false;
};

struct FindCommandOptions {
  std::uint64_t generations = 0;
  std::filesystem::path pattern;
  FindOptions search;
  bool json = false;
};

struct BenchOptions {
  std::optional<std::uint64_t> generations;
  std::optional<std::uint64_t> batch;  // Generations in one call to the stepper; else all.
  std::optional<std::string> suite;    // Parts of the cases' names, with commas; empty for all.
  bool json = false;
};

}  // namespace toruslife
