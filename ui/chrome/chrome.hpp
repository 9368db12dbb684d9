// Draws all that surrounds the cells. These calls come between ImGui's NewFrame() and Render().
#pragma once

#include "ui/chrome/layout.hpp"
#include "ui/workspace.hpp"

namespace toruslife {

/// `density` is the device's pixels for each of ImGui's units.
void draw_chrome(Workspace& workspace, const Layout& layout, float density);

/// Whether keys belong to a field, a menu or a dialog just now, and not to the actions.
bool chrome_wants_keys();

// Its parts, one to a file.
void draw_menu_bar(Context& context, Box box);
void draw_tool_bar(Context& context, Box box);
void draw_playback_bar(Context& context, Box box);
void draw_timeline(Context& context, float width);
void draw_status_bar(Context& context, Box box);
void draw_tabs(Workspace& workspace, Box box);
void draw_sidebar(Workspace& workspace, Box box);
void draw_cards(Context& context, Box canvas);
void draw_prompt(Messages& messages);
void draw_help(Context& context);

/// ImGui's flags for a bar of one row.
inline constexpr ImGuiWindowFlags kFixedBar =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

}  // namespace toruslife
