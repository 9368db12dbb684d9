// The controls that panels share. Text is shown as it is, never as a format; a label may end in
// "##id", as ImGui's do.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "ui/actions.hpp"
#include "ui/icons.hpp"
#include "ui/look.hpp"

namespace toruslife::widgets {

/// One line.
void text(std::string_view words, Colour colour = ink::kText);
/// Wrapped to the panel.
void paragraph(std::string_view words, Colour colour = ink::kText);
/// A wrapped, dim explanation.
void hint(std::string_view words);
void heading(std::string_view words);
/// A dim name on the left and its value on the right.
void fact(std::string_view name, std::string_view value);
/// At the right end of the last item's row.
void text_on_right(std::string_view words, Colour colour);
/// A dim name on the left; the next control fills the rest of the row.
void field_label(std::string_view name);

/// How long the pointer stays on a control before its tooltip shows.
inline constexpr float kTooltipSeconds = 0.3F;

/// For the last item, disabled or not. `keys` follow the title.
void tooltip(std::string_view title, std::string_view detail = {}, std::string_view keys = {},
             bool beside_window = false);

/// The width of each of `count` items that share what is left of the row.
float share_of_row(int count);
/// Continues the row if an item of this width still fits on it.
void same_line_if_fits(float width);

enum class Emphasis {
  Normal,
  Flat,     // No background until hovered: for bars.
  Chosen,   // A toggle that is on.
  Primary,  // The main thing to do here.
};

/// A width of 0 fits the label, and -1 fills the row.
bool button(const std::string& label, Emphasis emphasis = Emphasis::Normal, float width = 0);
/// A row of buttons, one of them chosen. True if `chosen` changed.
bool segments(const char* id, std::initializer_list<const char*> labels, int& chosen,
              float width = -1);

/// Sliders fill from the left, so that no handle hides their text. Ctrl+click types a value.
bool slider(const char* id, int& value, int least, int most, const char* format,
            ImGuiSliderFlags flags = 0);
bool percent_slider(const char* id, double& share);

/// A list that drops down, and that Esc closes. If it returns true, end with ImGui::EndCombo().
bool begin_list(const char* id, const char* shown);

/// With the action's icon, label, state, tooltip and keys.
void action_button(const Actions& actions, std::string_view id,
                   Emphasis emphasis = Emphasis::Normal, float width = 0);
/// The same as a flat square with only the icon.
void action_icon(const Actions& actions, std::string_view id);
void action_checkbox(const Actions& actions, std::string_view id);
/// The action's tooltip, for a control of the caller's own.
void action_tooltip(const Action& action);

/// Returns what ImGui::InputText does for those flags.
bool text_field(const char* id, std::string& value, const char* placeholder = "",
                ImGuiInputTextFlags flags = 0);
enum class Take { OnEnterOrLeaving, AsTyped };
/// A whole number; true when it is taken. Text that is no number from `least` to `most` is shown in
/// red, with the range, and changes nothing.
bool count_field(const char* id, std::uint64_t& value, std::uint64_t least, std::uint64_t most,
                 Take when = Take::OnEnterOrLeaving);

/// Opens a modal dialog in the middle of the window, once any menu or other dialog has closed. A
/// height of 0 fits the contents. If it returns true, end with ImGui::EndPopup().
bool begin_dialog(const char* id, std::string_view title, ImVec2 size);

/// A thin bar across `width`.
void progress_bar(double share_done, float width = -1);

}  // namespace toruslife::widgets
