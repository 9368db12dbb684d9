#include "app/run_outputs.hpp"

#include <algorithm>
#include <exception>

#include "app/terminal.hpp"
#include "core/formats/atomic_file.hpp"
#include "core/formats/write.hpp"

namespace toruslife {
namespace {

Photographer photographer_for(const PictureOptions& options, Size grid, ImageFormat format) {
  Rect region = whole(grid);
  if (options.region) {
    region = rect_at(from_golly(options.region->origin(), grid), options.region->size());
  }
  return {options.pixels ? frame_region(region, {*options.pixels, *options.pixels})
                         : usual_framing(region, format),
          options.style};
}

}  // namespace

void check_outputs(const RunOptions& options, const Start& start) {
  for (const std::filesystem::path& path : options.outputs) {
    if (path == "-" && options.json) {
      throw InputError("--output - and --json would both write to standard output");
    }
    check_writable(path);
    if (!image_format_of(path)) check_format_holds(file_type_of(path).format, start.rule);
  }
}

RunOutputs::RunOutputs(const RunOptions& options, const World& world) : options_(options) {
  const auto is_gif = [](const auto& path) { return image_format_of(path) == ImageFormat::Gif; };
  if (std::ranges::none_of(options.outputs, is_gif)) return;
  camera_ = photographer_for(options.picture, world.size(), ImageFormat::Gif);
  const auto generations = static_cast<std::int64_t>(options.generations);
  frame_step_ = std::max<std::int64_t>(ceil_div(generations, options.picture.frames - 1), 1);
  film(world);
}

void RunOutputs::observe(const World& world) {
  if (world.generation() >= next_frame_) film(world);
}

void RunOutputs::film(const World& world) {
  animation_.add(camera_->take(world));
  last_frame_ = world.generation();
  next_frame_ = world.generation() + frame_step_;
}

void RunOutputs::write(const World& world) {
  if (camera_) {
    if (last_frame_ != world.generation()) film(world);
    animation_bytes_ = animation_.finish();
  }
  // One output that fails does not cost the others.
  std::exception_ptr failure;
  for (const std::filesystem::path& path : options_.outputs) {
    try {
      write_one(path, world);
    } catch (const Cancelled&) {
      throw;
    } catch (const Error&) {
      if (!failure) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

void RunOutputs::write_one(const std::filesystem::path& path, const World& world) {
  const std::optional<ImageFormat> image = image_format_of(path);
  if (image == ImageFormat::Gif) return write_atomically(path, animation_bytes_);
  if (image == ImageFormat::Png) {
    return write_atomically(
        path, png_bytes(photographer_for(options_.picture, world.size(), *image).take(world)));
  }
  const Pattern pattern = world.to_pattern(ProgressBar("Fetching").progress());
  write_pattern(path, pattern, ProgressBar("Saving").progress());
}

}  // namespace toruslife
