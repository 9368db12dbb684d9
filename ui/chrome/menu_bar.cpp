#include <fmt/core.h>

#include <array>

#include "ui/chrome/chrome.hpp"
#include "ui/widgets.hpp"

namespace toruslife {
namespace {

struct Menu {
  const char* title;
  Group first;
  Group last;
};
constexpr std::array kMenus{
    Menu{"File", Group::New, Group::Quit}, Menu{"Edit", Group::History, Group::Tools},
    Menu{"Control", Group::Run, Group::Analysis}, Menu{"View", Group::Zoom, Group::Display},
    Menu{"Help", Group::Help, Group::Help}};

std::string label_of(const Action& action, const HistoryStatus& history) {
  if (action.id == "edit.undo" && !history.undo.empty()) return "Undo: " + history.undo;
  if (action.id == "edit.redo" && !history.redo.empty()) return "Redo: " + history.redo;
  return action.label;
}

void draw_item(const Context& context, const Action& action) {
  // The label is indented past a column of icons, where a tick takes an icon's place.
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const bool enabled = action.is_enabled();
  const std::string label =
      fmt::format("       {}###{}", label_of(action, context.snapshot->history), action.id);
  const char* key = action.keys.empty() ? nullptr : action.keys[0].c_str();
  if (ImGui::MenuItem(label.c_str(), key, false, enabled)) context.actions.run(action.id);
  if (!action.help.empty()) widgets::tooltip(action.help, {}, {}, /*beside_window=*/true);
  const bool checked = action.is_checked();
  ImGui::GetWindowDrawList()->AddText(at,
                                      packed(checked ? ink::kAccent : ink::kDim, enabled ? 1 : 0.4),
                                      checked ? icon::kCheck : action.icon);
}

void draw_menu(const Context& context, const Menu& menu) {
  bool any = false;
  for (int group = static_cast<int>(menu.first); group <= static_cast<int>(menu.last); ++group) {
    bool needs_line = any;
    for (const Action& action : context.actions.all()) {
      if (action.group != Group{group}) continue;
      if (needs_line) ImGui::Separator();
      needs_line = false;
      any = true;
      draw_item(context, action);
    }
  }
  if (compat::key_pressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
}

}  // namespace

void draw_menu_bar(Context& context, Box box) {
  const Region region("menus", box, ink::kBar, {px(12), 0}, kFixedBar | ImGuiWindowFlags_MenuBar);
  if (!ImGui::BeginMenuBar()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(16), px(8)});
  for (const Menu& menu : kMenus) {
    if (!ImGui::BeginMenu(menu.title)) continue;
    draw_menu(context, menu);
    ImGui::EndMenu();
  }
  ImGui::PopStyleVar();
  const char* hint = "Wheel: zoom      Right drag: erase      Middle drag: pan      F1: all keys";
  const float hint_x = box.size.x - ImGui::CalcTextSize(hint).x - px(14);
  if (hint_x > ImGui::GetCursorPosX()) {
    ImGui::SetCursorPosX(hint_x);
    widgets::text(hint, mix(ink::kDim, ink::kBar, 0.2));
  }
  ImGui::EndMenuBar();
}

}  // namespace toruslife
