#include "ui/thumbnail.hpp"

#include <algorithm>
#include <cmath>

namespace toruslife {
namespace {

constexpr std::int64_t kMaxBlocks = 64;
constexpr float kLargestCellPoints = 9;

/// The state of the first occupied cell, or 0.
int state_in(const Bitmap& cells, Point corner, std::int64_t side) {
  for (std::int64_t y = corner.y; y < std::min(corner.y + side, cells.size().height); ++y) {
    for (std::int64_t x = corner.x; x < std::min(corner.x + side, cells.size().width); ++x) {
      if (const int state = cells.get(x, y)) return state;
    }
  }
  return 0;
}

}  // namespace

Thumbnail::Thumbnail(const Bitmap& cells, int states) : states_(states) {
  const Size size = cells.size();
  if (size.width == 0 || size.height == 0) return;
  const std::int64_t block = ceil_div(std::max(size.width, size.height), kMaxBlocks);
  blocks_ = {ceil_div(size.width, block), ceil_div(size.height, block)};
  for (std::uint8_t y = 0; y < blocks_.height; ++y) {  // NOLINT(bugprone-too-small-loop-variable)
    int last = 0;
    for (std::uint8_t x = 0; x < blocks_.width; ++x) {  // NOLINT(bugprone-too-small-loop-variable)
      const int state = state_in(cells, {x * block, y * block}, block);
      if (state != 0 && state != last) runs_.push_back({x, y, 0, static_cast<std::uint8_t>(state)});
      if (state != 0) ++runs_.back().length;
      last = state;
    }
  }
}

void Thumbnail::draw(float side, const Theme& theme) const {
  ImGui::Dummy({side, side});
  draw_in(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme);
}

void Thumbnail::draw_in(ImVec2 min, ImVec2 max, const Theme& theme) const {
  if (!ImGui::IsRectVisible(min, max)) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(min, max, packed(theme.background), px(5));

  float cell = std::min({(max.x - min.x - px(6)) / blocks_.width,
                         (max.y - min.y - px(6)) / blocks_.height, px(kLargestCellPoints)});
  if (cell >= 2) cell = std::floor(cell);
  const ImVec2 corner{std::round((min.x + max.x - cell * blocks_.width) / 2),
                      std::round((min.y + max.y - cell * blocks_.height) / 2)};
  // Large cells stand apart, so that they can be counted; small ones are at least a pixel.
  const bool apart = cell >= px(4);
  const float side = apart ? cell - 1 : std::max(cell, 1.0F);
  for (const Run& run : runs_) {
    const ImU32 colour = packed(state_colour(theme, run.state, states_));
    const int stride = apart ? 1 : run.length;
    for (int x = run.x; x < run.x + run.length; x += stride) {
      const ImVec2 at{corner.x + x * cell, corner.y + run.y * cell};
      list.AddRectFilled(at, {at.x + (stride - 1) * cell + side, at.y + side}, colour);
    }
  }
}

}  // namespace toruslife
