#pragma once

#include <optional>

#include "app/options.hpp"
#include "core/pictures/image_file.hpp"

namespace toruslife {

/// Throws InputError for an output that could not be written, before a long run is spent on it.
void check_outputs(const RunOptions& options, const Start& start);

/// The files that `run` writes. An animation is filmed along the way.
class RunOutputs {
 public:
  /// `options` outlives this.
  RunOutputs(const RunOptions& options, const World& world);

  /// The generation at which observe() is next due.
  [[nodiscard]] std::uint64_t next_stop() const { return next_frame_; }
  void observe(const World& world);

  void write(const World& world);

 private:
  void film(const World& world);
  void write_one(const std::filesystem::path& path, const World& world);

  const RunOptions& options_;
  std::optional<Photographer> camera_;  // For the animation.
  GifEncoder animation_;
  std::string animation_bytes_;
  std::uint64_t frame_step_ = 1;
  std::uint64_t next_frame_ = UINT64_MAX;
  std::optional<std::uint64_t> last_frame_;
};

}  // namespace toruslife
