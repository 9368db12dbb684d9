#include "ui/chrome/chrome.hpp"

#include "ui/canvas_painter.hpp"

namespace toruslife {
namespace {

constexpr double kSelectionTint = 0.14;
constexpr int kRoundBrush = 4;  // Smaller brushes look square.

void draw_brush(const Context& context, const CanvasPainter& canvas, Point cell, Tool tool) {
  const int brush = context.preferences.brush;
  const Rect cells{cell.x - (brush - 1) / 2, cell.y - (brush - 1) / 2, brush, brush};
  const Colour colour = tool == Tool::Erase ? ink::kError : context.theme().accent;
  if (brush >= kRoundBrush && brush * context.camera.scale() > px(8)) {
    canvas.circle(cells, colour);
  } else {
    canvas.outline(cells, colour);
  }
}

void draw_tool(const Context& context, const CanvasPainter& canvas) {
  const Editor& editor = context.editor;
  const Colour accent = context.theme().accent;
  if (editor.selection()) canvas.outline(*editor.selection(), accent, kSelectionTint);

  const std::optional<Point> cell = editor.hovered_cell();
  const Tool tool = editor.dragging().value_or(editor.tool());
  if (editor.pasting() != nullptr) {
    canvas.outline(editor.ghost().rect, accent);
  } else if (cell && tool == Tool::Pan) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  } else if (cell && tool != Tool::Select) {
    draw_brush(context, canvas, *cell, tool);
  }
}

}  // namespace

void draw_chrome(Workspace& workspace, const Layout& layout, float density) {
  Context& context = workspace.context();
  if (!layout.menus.empty()) draw_menu_bar(context, layout.menus);
  if (!layout.tools.empty()) draw_tool_bar(context, layout.tools);
  if (!layout.playback.empty()) draw_playback_bar(context, layout.playback);
  if (!layout.status.empty()) draw_status_bar(context, layout.status);
  if (!layout.tabs.empty()) draw_tabs(workspace, layout.tabs);
  if (!layout.sidebar.empty()) draw_sidebar(workspace, layout.sidebar);

  const CanvasPainter canvas(context.camera, layout.canvas.corner, density);
  ImDrawList& marks = *ImGui::GetBackgroundDrawList();
  marks.PushClipRect(layout.canvas.corner, layout.canvas.far_corner());
  for (const PlacedPanel& placed : workspace.panels()) placed.panel->draw_overlay(canvas);
  draw_tool(context, canvas);
  marks.PopClipRect();

  draw_cards(context, layout.canvas);
  if (context.help_shown) draw_help(context);
  for (const PlacedPanel& placed : workspace.panels()) placed.panel->draw_dialogs();
  draw_prompt(context.messages);
}

bool chrome_wants_keys() {
  return ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

}  // namespace toruslife
