#include <algorithm>
#include <cmath>

#include "ui/chrome/chrome.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {

void draw_timeline(Context& context, float width) {
  const HistoryStatus& history = context.snapshot->history;
  const std::uint64_t first = history.first_generation;
  const std::uint64_t length =
      std::max(history.last_generation, context.world().generation) - first;

  ImGui::InvisibleButton("timeline", {width, ImGui::GetFrameHeight()});
  const float left = ImGui::GetItemRectMin().x;
  const float middle = std::round((ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2);
  const auto x_of = [&](std::uint64_t generation) {
    const double share = length == 0 ? 0 : static_cast<double>(generation - first) / length;
    return left + std::round(static_cast<float>(share) * width);
  };
  const double pointed_share = std::clamp((ImGui::GetMousePos().x - left) / width, 0.0F, 1.0F);
  const std::uint64_t pointed =
      first +
      (pointed_share < 1 ? static_cast<std::uint64_t>(std::round(pointed_share * length)) : length);

  const bool held = ImGui::IsItemActive();
  if (ImGui::IsItemActivated() || (held && ImGui::GetIO().MouseDelta.x != 0)) {
    context.playback.set_running(false);
    context.simulation.go_to(pointed);
  }
  if (ImGui::IsItemHovered()) {
    widgets::tooltip("Generation " + grouped(pointed),
                     "Drag to travel in time. Amber marks are edits.");
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float now = x_of(held ? pointed : context.world().generation);
  const auto track = [&](float end, ImU32 colour) {
    list.AddRectFilled({left, middle - px(2)}, {end, middle + px(2)}, colour, px(2));
  };
  track(left + width, packed(ink::kHover));
  track(now, packed(ink::kAccent, 0.55));
  for (const std::uint64_t edited : history.edited_generations) {
    const float x = x_of(edited);
    list.AddRectFilled({x - px(1), middle - px(7)}, {x + px(1), middle + px(7)},
                       packed(ink::kWarning));
  }
  list.AddCircleFilled({now, middle}, px(held || ImGui::IsItemHovered() ? 7.5F : 6),
                       packed(ink::kAccent));
}

}  // namespace toruslife
