#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/chrome/chrome.hpp"
#include "ui/widgets.hpp"

namespace toruslife {
namespace {

struct TabFace {
  Tab tab;
  const char* icon;
  const char* label;
  const char* help;
};
constexpr std::array kTabs{
    TabFace{Tab::World, icon::kGlobe, "World", "Soups, and the grid's size and edges"},
    TabFace{Tab::Rule, icon::kSliders, "Rule", "When cells are born and survive"},
    TabFace{Tab::Library, icon::kBook, "Library", "Classic patterns to stamp"},
    TabFace{Tab::Find, icon::kSearch, "Find", "Look for a pattern, or count the objects"},
    TabFace{Tab::Plot, icon::kChart, "Plot", "The population over time, and the period"},
    TabFace{Tab::Colours, icon::kEye, "Colours", "Themes and ways of colouring"},
    TabFace{Tab::Status, icon::kChip, "Status", "Speed, engine and memory"}};

void centred(const char* words, float y, Colour colour) {
  const float middle = (ImGui::GetItemRectMin().x + ImGui::GetItemRectMax().x) / 2;
  ImGui::GetWindowDrawList()->AddText(
      {std::round(middle - ImGui::CalcTextSize(words).x / 2), std::round(y)}, packed(colour),
      words);
}

void draw_tab(Context& context, const TabFace& face, ImVec2 size) {
  Preferences& preferences = context.preferences;
  const bool open = preferences.sidebar && preferences.tab == face.tab;
  if (ImGui::InvisibleButton(face.label, size)) {
    preferences.tab = face.tab;
    preferences.sidebar = !open;
  }
  const ImVec2 top = ImGui::GetItemRectMin();
  if (open || ImGui::IsItemHovered()) {
    ImGui::GetWindowDrawList()->AddRectFilled(top, ImGui::GetItemRectMax(),
                                              packed(open ? ink::kChosen : ink::kField), px(8));
  }
  const Colour colour = open ? ink::kAccent : ink::kDim;
  if (size.y >= px(48)) {
    {
      const WithFont large(Font::Large);
      centred(face.icon, top.y + size.y / 2 - px(20), colour);
    }
    const WithFont small(Font::Small);
    centred(face.label, top.y + size.y / 2 + px(6), colour);
  } else {
    centred(face.icon, top.y + (size.y - ImGui::GetFontSize()) / 2, colour);
  }
  if (!open) widgets::tooltip(face.help);
}

}  // namespace

void draw_tabs(Workspace& workspace, Box box) {
  const Region region("tabs", box, ink::kBar, {px(4), 0}, kFixedBar);
  const float height = std::clamp(std::floor(box.size.y / kTabs.size()) - px(2), 1.0F, px(56));
  for (const TabFace& face : kTabs) {
    ImGui::SetCursorPosY((&face - kTabs.data()) * (height + px(2)));
    draw_tab(workspace.context(), face, {std::max(1.0F, box.size.x - 2 * px(4)), height});
  }
}

void draw_sidebar(Workspace& workspace, Box box) {
  Context& context = workspace.context();
  const Tab tab = context.preferences.tab;
  // A window for each tab, so that each keeps its place when scrolled.
  const Region region(kTabs.at(std::to_underlying(tab)).label, box, ink::kPanel, {px(14), px(14)});
  bool first = true;
  for (const PlacedPanel& placed : workspace.panels()) {
    if (placed.tab != tab || !placed.panel->has_section()) continue;
    if (!first) {
      ImGui::Dummy({0, px(1)});
      ImGui::Separator();
      ImGui::Dummy({0, px(1)});
    }
    first = false;
    ImGui::PushID(placed.title.c_str());
    widgets::heading(placed.title);
    placed.panel->draw();
    ImGui::PopID();
  }
}

}  // namespace toruslife
