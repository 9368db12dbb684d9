// Dear ImGui, and all that differs between its versions 1.86 to 1.92. Include this, not imgui.h.
//
// Avoid what changed and is not wrapped here: ImageButton, SetItemTooltip, SeparatorText
// and BeginChild's flags. ui/widgets.hpp has what those would be used for.
#pragma once

#include <imgui.h>

namespace toruslife::compat {

#if IMGUI_VERSION_NUM >= 18930
#define TORUSLIFE_IMGUI_SDL_BACKEND <imgui_impl_sdl2.h>
#else
#define TORUSLIFE_IMGUI_SDL_BACKEND <imgui_impl_sdl.h>
#endif

/// Newer versions rasterise glyphs as they are needed, for any size and pixel density.
inline constexpr bool kDynamicFonts = IMGUI_VERSION_NUM >= 19200;

/// `size` is the one that the font was loaded with.
inline void push_font(ImFont* font, [[maybe_unused]] float size) {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::PushFont(font, size);
#else
  ImGui::PushFont(font);
#endif
}

/// Keeps a font's own glyphs from hiding the icons that are merged into it.
inline void exclude_glyphs([[maybe_unused]] ImFontConfig& config,
                           [[maybe_unused]] const ImWchar* ranges) {
#if IMGUI_VERSION_NUM >= 19200
  config.GlyphExcludeRanges = ranges;
#endif
}

/// After the fonts were loaded `oversize` times larger than they are shown.
inline void fonts_loaded([[maybe_unused]] float size, [[maybe_unused]] float oversize) {
#if IMGUI_VERSION_NUM >= 19200
  ImGui::GetStyle().FontSizeBase = size;
#else
  ImGui::GetIO().FontGlobalScale = 1 / oversize;
#endif
}

/// Has the OpenGL backend upload changed fonts. A macro, since only app/ includes the backends.
#if IMGUI_VERSION_NUM >= 19200
#define TORUSLIFE_IMGUI_UPLOAD_FONTS() static_cast<void>(0)
#else
#define TORUSLIFE_IMGUI_UPLOAD_FONTS() \
  (ImGui_ImplOpenGL3_DestroyDeviceObjects(), ImGui_ImplOpenGL3_CreateDeviceObjects())
#endif

/// ImDrawList::AddRect, whose last two parameters changed places.
inline void add_rect(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 colour, float thickness,
                     float rounding = 0) {
#if IMGUI_VERSION_NUM >= 19280
  list.AddRect(min, max, colour, rounding, thickness);
#else
  list.AddRect(min, max, colour, rounding, 0, thickness);
#endif
}

/// The caller spaces events out over frames. Newer versions would do so again, and fall behind it.
inline void take_events_at_once([[maybe_unused]] ImGuiIO& io) {
#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;
#endif
}

/// Between the backend's NewFrame() and ImGui's.
inline void set_mouse_position(ImVec2 position) {
#if IMGUI_VERSION_NUM >= 18700
  ImGui::GetIO().AddMousePosEvent(position.x, position.y);
#else
  ImGui::GetIO().MousePos = position;
#endif
}

/// Likewise. Newer backends follow the events by themselves; older ones ask SDL, which is ahead.
inline void set_mouse_button([[maybe_unused]] ImGuiMouseButton button, [[maybe_unused]] bool down) {
#if IMGUI_VERSION_NUM < 18700
  ImGui::GetIO().MouseDown[button] = down;
#endif
}

/// After the backend has had a key, for the same reason.
inline void set_modifiers([[maybe_unused]] bool control, [[maybe_unused]] bool shift,
                          [[maybe_unused]] bool alt, [[maybe_unused]] bool super) {
#if IMGUI_VERSION_NUM < 18700
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = control;
  io.KeyShift = shift;
  io.KeyAlt = alt;
  io.KeySuper = super;
#endif
}

/// Gives the keyboard to the next field. Version 1.90.1 does so only in the focused window.
inline void focus_next_field() {
#if IMGUI_VERSION_NUM >= 19000 && IMGUI_VERSION_NUM < 19020
  ImGui::SetWindowFocus();
#endif
  ImGui::SetKeyboardFocusHere();
}

/// For a dialog's own keys, such as ImGuiKey_Enter and ImGuiKey_Escape. Shortcuts are actions.
inline bool key_pressed(decltype(ImGuiKey_Enter) key) {
#if IMGUI_VERSION_NUM >= 18700
  return ImGui::IsKeyPressed(key, false);
#else
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
#endif
}

/// A scrolling region, with the window's padding if `padded`. Always pair with ImGui::EndChild().
inline bool begin_child(const char* id, ImVec2 size = {}, bool padded = false) {
#if IMGUI_VERSION_NUM >= 19000
  return ImGui::BeginChild(id, size, padded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0);
#else
  return ImGui::BeginChild(id, size, false, padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0);
#endif
}

}  // namespace toruslife::compat
