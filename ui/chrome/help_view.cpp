#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "ui/chrome/chrome.hpp"
#include "ui/widgets.hpp"

namespace toruslife {
namespace {

constexpr float kColumnPoints = 330;
constexpr std::size_t kKeysShown = 2;

constexpr std::array<std::pair<const char*, const char*>, 5> kGestures{{
    {"Use the tool", "Left drag"},
    {"Erase", "Right drag"},
    {"Pan", "Middle drag"},
    {"Zoom at the pointer", "Wheel"},
    {"Pan, or nudge a paste", "Arrows"},
}};

void draw_keycap(const std::string& key) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{std::max(px(20), ImGui::CalcTextSize(key.c_str()).x + px(12)), px(18)};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(at, {at.x + size.x, at.y + size.y}, packed(ink::kField), px(4));
  list.AddText({at.x + (size.x - ImGui::CalcTextSize(key.c_str()).x) / 2, at.y + px(2)},
               packed(ink::kAccent), key.c_str());
  ImGui::Dummy(size);
}

void draw_row(const char* label, std::span<const std::string> keys) {
  const float start = ImGui::GetCursorPosX();
  ImGui::GetWindowDrawList()->AddText(
      {ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y + px(1)}, packed(ink::kText),
      label);
  ImGui::Dummy({ImGui::CalcTextSize(label).x, 0});
  const WithFont small(Font::Small);
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start + px(180)));
  for (const std::string& key : keys.first(std::min(keys.size(), kKeysShown))) {
    if (&key != keys.data()) ImGui::SameLine(0, px(4));
    draw_keycap(key);
  }
}

void draw_section(const Actions& actions, const char* title, Group first, Group last) {
  widgets::heading(title);
  for (int group = static_cast<int>(first); group <= static_cast<int>(last); ++group) {
    for (const Action& action : actions.all()) {
      if (action.group == Group{group} && !action.keys.empty())
        draw_row(action.label.c_str(), action.keys);
    }
  }
  ImGui::Dummy({0, px(6)});
}

void draw_columns(const Actions& actions) {
  ImGui::TableNextColumn();
  draw_section(actions, "Run", Group::Run, Group::Analysis);
  draw_section(actions, "Worlds and files", Group::New, Group::Quit);
  ImGui::TableNextColumn();
  draw_section(actions, "Edit", Group::History, Group::Tools);
  ImGui::TableNextColumn();
  draw_section(actions, "View", Group::Zoom, Group::Help);
  widgets::heading("Mouse and arrows");
  for (const auto& [label, gesture] : kGestures) draw_row(label, std::array{std::string(gesture)});
}

}  // namespace

void draw_help(Context& context) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const int columns = window.x >= px(3 * kColumnPoints + 80) ? 3 : 1;
  ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({px(columns * kColumnPoints + 60), 0});
  ImGui::SetNextWindowSizeConstraints({0, 0}, {window.x, window.y * 0.96F});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(24), px(18)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::Begin("help", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize);
  ImGui::PopStyleVar(2);
  {
    const WithFont large(Font::Large);
    widgets::text("Keys and mouse");
  }
  const float side = ImGui::GetFrameHeight();
  if (bar_right(side) && widgets::button(icon::kClose, widgets::Emphasis::Flat, side)) {
    context.help_shown = false;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
  if (ImGui::BeginTable("columns", columns)) {
    draw_columns(context.actions);
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
  ImGui::End();
}

}  // namespace toruslife
