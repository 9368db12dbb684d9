#include "core/simulation/host_copier.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace toruslife {
namespace {

constexpr std::int64_t kSliceWidth = 65536;
constexpr std::int64_t kSliceBits = kSliceWidth * TileSet::kSide;  // 1 MiB.

std::int64_t tile_edge(std::int64_t x) {
  return x - x % TileSet::kSide;
}

}  // namespace

HostCopier::HostCopier(const World& world, Moment moment)
    : moment_(moment),
      info_(world.info()),
      revision_(world.grid().revision()),
      live_(world.engine().bounds(world.grid()).value_or(Rect{})),
      next_{tile_edge(live_.x), live_.y},
      cells_(world.grid().planes()) {
  copy_slice(world);
  if (done()) return;
  try {
    own_ = world.engine().make_grid(world.size(), world.grid().planes());
  } catch (const OutOfMemory&) {
    return;
  }
  world.engine().copy(own_, world.grid());
}

void HostCopier::copy_slice(const World& world) {
  if (done()) return;
  const std::int64_t left = tile_edge(live_.x);
  const std::int64_t right = live_.x + live_.width;
  const std::int64_t row_bits =
      std::clamp(right - left, TileSet::kSide, kSliceWidth) * cells_.planes();
  const Size size{std::min(right - next_.x, kSliceWidth),
                  std::min(live_.y + live_.height - next_.y, kSliceBits / row_bits)};
  const Grid& source = reads_world() ? world.grid() : own_;
  cells_.add(next_, world.engine().download(source, rect_at(next_, size)));
  next_.x += size.width;
  if (next_.x == right) next_ = {left, next_.y + size.height};
}

HostState HostCopier::take() {
  Pattern pattern{
      .position = to_golly(live_.origin(), info_.size), .cells = std::move(cells_), .box = live_};
  describe(pattern, info_);
  return {moment_, start_of(std::make_shared<Pattern>(std::move(pattern)), info_)};
}

}  // namespace toruslife
