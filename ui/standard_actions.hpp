// The actions that belong to no panel.
#pragma once

#include "ui/context.hpp"

namespace toruslife {

/// Running, stepping, time, new worlds and quitting.
void add_control_actions(Context& context);
/// Tools, undo, the selection and transforms.
void add_edit_actions(Context& context);
void add_clipboard_actions(Context& context);
/// The camera, the display and help.
void add_view_actions(Context& context);

/// Has the live cells found, and then flies to them.
void fit_pattern(Context& context);

}  // namespace toruslife
