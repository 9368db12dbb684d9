// What the commands with no window share: making the world, and reporting on it.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "app/options.hpp"
#include "core/world/world.hpp"

namespace toruslife {

/// Null if there is no file.
std::shared_ptr<const Pattern> read_start_file(const StartOptions& options);

/// Reads the file, if there is one, and logs what the user should know about it.
Start plan_start(const StartOptions& options);

/// Throws InputError if that many generations would pass the limit.
void check_generations(const Start& start, std::uint64_t generations);

/// Asking for CUDA where it cannot run counts as bad input.
std::unique_ptr<Engine> start_engine(const EngineOptions& options);

/// Fills the world behind a progress bar, then frees the pattern.
World start_world(Engine& engine, Start start);

/// The keys that every command's JSON starts with.
nlohmann::ordered_json world_report(const World& world, Seconds seconds);

/// "B3/S23 on a 1024x1024 torus".
std::string world_summary(const World& world);
/// The same with any seed, the engine and the time: ", seed 7 (cpu, 0.012 s)".
std::string world_summary(const World& world, Seconds seconds);

}  // namespace toruslife
