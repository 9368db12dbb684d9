#include <fmt/core.h>

#include <limits>

#include "ui/chrome/chrome.hpp"
#include "ui/widgets.hpp"

namespace toruslife {
namespace {

constexpr float kRoomyPoints = 1000;
constexpr float kLeastTimelinePoints = 40;

void draw_buttons(Context& context) {
  const Actions& actions = context.actions;
  widgets::action_icon(actions, "run.reset");
  ImGui::SameLine(0, px(2));
  widgets::action_icon(actions, "run.back");
  ImGui::SameLine(0, px(4));
  const bool running = context.playback.running();
  const std::string face =
      fmt::format("{}  {}###run", running ? icon::kPause : icon::kPlay, running ? "Pause" : "Run");
  if (widgets::button(face, widgets::Emphasis::Primary, px(86))) actions.run("run.toggle");
  widgets::action_tooltip(actions.at("run.toggle"));
  ImGui::SameLine(0, px(4));
  widgets::action_icon(actions, "run.next");
  ImGui::SameLine(0, px(2));
  widgets::action_icon(actions, "run.step");
}

void caption(std::string_view words) {
  ImGui::AlignTextToFramePadding();
  widgets::text(words, ink::kDim);
  ImGui::SameLine();
}

void draw_speed(Playback& playback, float width) {
  int notch = playback.notch();
  ImGui::SetNextItemWidth(width);
  if (widgets::slider("##speed", notch, 0, kSpeeds.size() - 1, playback.speed_text().c_str(),
                      ImGuiSliderFlags_NoInput)) {
    playback.set_notch(notch);
  }
  widgets::tooltip("Speed", "Generations a second, whatever the monitor's rate.", "+  or  -");
}

void draw_generation(Context& context, float width) {
  if (context.generation_wants_focus) compat::focus_next_field();
  context.generation_wants_focus = false;
  std::uint64_t generation = context.world().generation;
  ImGui::SetNextItemWidth(width);
  if (widgets::count_field("##generation", generation, 0,
                           std::numeric_limits<std::int64_t>::max())) {
    context.playback.set_running(false);
    context.simulation.go_to(generation);
  }
  widgets::action_tooltip(context.actions.at("run.go_to"));
}

}  // namespace

void draw_playback_bar(Context& context, Box box) {
  const Region region("playback", box, ink::kBar, {px(8), px(8)}, kFixedBar);
  const bool roomy = box.size.x >= px(kRoomyPoints);
  draw_buttons(context);
  ImGui::SameLine();
  if (roomy) caption("Step");
  ImGui::SetNextItemWidth(px(roomy ? 70 : 52));
  widgets::count_field("##step", context.preferences.step_size, 1, kMaxStepSize);
  widgets::tooltip("Step size", "The generations that one step takes.", "Tab");

  bar_divider();
  if (roomy) caption("Speed");
  draw_speed(context.playback, px(roomy ? 160 : 120));

  bar_divider();
  if (roomy) caption("Generation");
  draw_generation(context, px(roomy ? 120 : 90));
  ImGui::SameLine(0, px(16));
  const float rest = ImGui::GetContentRegionAvail().x - px(10);
  if (rest >= px(kLeastTimelinePoints)) draw_timeline(context, rest);
}

}  // namespace toruslife
