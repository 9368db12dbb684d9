#include "app/sdl_input.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <string>
#include <utility>

#include "ui/chrome/chrome.hpp"
#include "ui/files/file_actions.hpp"

namespace toruslife {
namespace {

constexpr double kZoomPerNotch = 1.4142135623730951;  // Two notches double the scale.

// ImGui takes this long to open a dialog and focus its field. Keys typed ahead wait for that, or
// they would act as shortcuts.
constexpr int kFocusFrames = 4;

/// A key as Action::keys names it, or "" for one whose text is yet to come: which keys give ">" or
/// "]" depends on the keyboard's layout.
std::string key_name(const SDL_Keysym& key) {
  SDL_Keycode code = key.sym;
  // On a layout of another alphabet, letters go by their place.
  if (code > SDLK_DELETE && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
    code = SDLK_a + (key.scancode - SDL_SCANCODE_A);
  }
  const bool control = (key.mod & KMOD_CTRL) != 0;
  const bool symbol = code > ' ' && code < SDLK_DELETE && std::isalpha(code) == 0;
  if ((symbol && !control) || (key.mod & (KMOD_ALT | KMOD_GUI)) != 0) return "";

  std::string name = SDL_GetKeyName(code);
  if (code == SDLK_RETURN || code == SDLK_KP_ENTER) name = "Enter";
  if (code == SDLK_ESCAPE) name = "Esc";
  if (code == SDLK_DELETE) name = "Del";
  return std::string(control ? "Ctrl+" : "") + ((key.mod & KMOD_SHIFT) != 0 ? "Shift+" : "") + name;
}

std::optional<Button> button_of(Uint8 button) {
  if (button == SDL_BUTTON_LEFT) return Button::Left;
  if (button == SDL_BUTTON_MIDDLE) return Button::Middle;
  if (button == SDL_BUTTON_RIGHT) return Button::Right;
  return std::nullopt;
}

}  // namespace

bool SdlInput::take_event(int timeout_milliseconds) {
  if (needs_frame_) return false;
  SDL_Event event;
  if (held_back_) {
    event = *std::exchange(held_back_, std::nullopt);
  } else if (SDL_WaitEventTimeout(&event, timeout_milliseconds) == 0) {
    return false;
  }
  handle(event);
  return true;
}

void SdlInput::begin_frame(Box canvas) {
  canvas_ = canvas;
  moved_ = typed_ = needs_frame_ = false;
  frames_before_keys_ = std::max(0, frames_before_keys_ - 1);
  stirred_ = held_back_.has_value();
  place_pointer();
}

void SdlInput::handle(const SDL_Event& event) {
  if (event.type == SDL_USEREVENT) return;
  stirred_ = true;
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
    case SDL_TEXTINPUT:
      return handle_key(event);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return handle_button(event);
    case SDL_MOUSEWHEEL:
      return handle_wheel(event);
    case SDL_MOUSEMOTION:
      mouse_.position = ImVec2(event.motion.x, event.motion.y);
      moved_ = true;
      place_pointer();
      break;
    case SDL_WINDOWEVENT:
      handle_window(event.window);
      break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
    case SDL_DROPCOMPLETE:
      return handle_drop(event.drop);
    case SDL_QUIT:  // Unsaved work stays in its autosave.
      return window_.close();
    default:
      break;
  }
  ImGuiSession::take_event(event);
}

void SdlInput::hold_back(const SDL_Event& event) {
  held_back_ = event;
  needs_frame_ = true;
}

void SdlInput::handle_key(const SDL_Event& event) {
  const std::size_t messages = context_.messages.count();
  if (std::exchange(messages_seen_, messages) != messages && context_.messages.prompt() != nullptr)
    frames_before_keys_ = kFocusFrames;
  if (frames_before_keys_ > 0 && event.type != SDL_KEYUP) return hold_back(event);
  const bool text = event.type == SDL_TEXTINPUT;
  const bool control = !text && (event.key.keysym.mod & KMOD_CTRL) != 0;
  // ImGui drops a frame's letters if Ctrl is down when it looks.
  if (control && typed_) return hold_back(event);
  if (!text) shift_ = (event.key.keysym.mod & KMOD_SHIFT) != 0;
  const bool for_imgui = chrome_wants_keys();
  const SDL_Keycode code = event.key.keysym.sym;
  const bool modifier = event.type == SDL_KEYDOWN && code >= SDLK_LCTRL && code <= SDLK_RGUI;
  if (for_imgui || modifier || event.type == SDL_KEYUP) {
    ImGuiSession::take_event(event);
    // Letters queue up by themselves, but the other keys are a state that ImGui polls.
    const bool letter = text || (code >= ' ' && code < SDLK_DELETE && !control);
    typed_ = typed_ || text;
    needs_frame_ = for_imgui && !letter;
    if (event.type == SDL_KEYDOWN && (code == SDLK_RETURN || code == SDLK_ESCAPE))
      frames_before_keys_ = kFocusFrames;
    return;
  }

  if (event.type == SDL_KEYDOWN) {
    // A held key must not queue up steps that go on after its release.
    if (event.key.repeat != 0 && context_.lags()) return;
    const std::string key = key_name(event.key.keysym);
    context_.actions.press(key, event.key.repeat != 0);
    const Action* action = context_.actions.with_key(key);
    if (action != nullptr && !action->repeats && key.starts_with("Ctrl+"))
      frames_before_keys_ = kFocusFrames;
  } else if (std::ispunct(static_cast<unsigned char>(event.text.text[0])) != 0) {
    context_.actions.press(event.text.text);
  }
}

void SdlInput::handle_button(const SDL_Event& event) {
  const std::optional<Button> button = button_of(event.button.button);
  const bool down = event.type == SDL_MOUSEBUTTONDOWN;
  mouse_.position = ImVec2(event.button.x, event.button.y);
  place_pointer();
  // ImGui has to see what the pointer is over first.
  if (down && moved_ && !on_canvas()) return hold_back(event);
  needs_frame_ = !on_canvas() || ImGui::GetIO().WantTextInput;
  if (button == Button::Left) mouse_.left_down = down;
  if (button && down) context_.editor.press(*button, shift_);
  if (button && !down) context_.editor.release(*button);
  ImGuiSession::take_event(event);
}

void SdlInput::handle_wheel(const SDL_Event& event) {
  if (const std::optional<Pixel>& pointer = context_.editor.pointer()) {
    context_.camera.zoom(std::pow(kZoomPerNotch, event.wheel.preciseY), *pointer);
  } else if (moved_) {
    hold_back(event);
  } else {
    ImGuiSession::take_event(event);
  }
}

void SdlInput::handle_drop(const SDL_DropEvent& event) {
  const std::unique_ptr<char, void (*)(void*)> dropped(event.file, SDL_free);
  if (event.type == SDL_DROPFILE) {
    workspace_.drop_file(dropped.get());
  } else if (event.type == SDL_DROPTEXT) {
    dropped_text_.append(dropped.get()).push_back('\n');
  } else if (!dropped_text_.empty()) {
    open_dropped_text(context_, std::exchange(dropped_text_, {}));
  }
}

void SdlInput::handle_window(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_CLOSE) {
    context_.actions.run("app.quit");
    if (!window_.closed() && window_.minimised()) SDL_RestoreWindow(window_.handle());
  }
  if (event.event == SDL_WINDOWEVENT_LEAVE) {
    mouse_.position.reset();
    place_pointer();
  }
  if (event.event == SDL_WINDOWEVENT_RESIZED && window_.floating()) {
    context_.preferences.window = window_.size();
  }
}

bool SdlInput::on_canvas() const {
  const std::optional<ImVec2>& at = mouse_.position;
  if (!at) return false;
  return context_.editor.dragging() ||
         (!ImGui::GetIO().WantCaptureMouse && at->x >= canvas_.corner.x &&
          at->y >= canvas_.corner.y && at->x < canvas_.far_corner().x &&
          at->y < canvas_.far_corner().y);
}

void SdlInput::place_pointer() {
  std::optional<Pixel> pointer;
  if (on_canvas()) {
    const double density = window_.density();
    pointer = {(mouse_.position->x + 0.5 - canvas_.corner.x) * density,
               (mouse_.position->y + 0.5 - canvas_.corner.y) * density};
  }
  context_.editor.move_pointer(pointer);
}

}  // namespace toruslife
