#include "app/sdl_window.hpp"

#include <fmt/core.h>
#include <png.h>

#include <algorithm>
#include <cmath>
#include <string_view>
#include <vector>

#include "app/x11.hpp"
#include "core/assets.hpp"
#include "core/error.hpp"
#include "render/gl_objects.hpp"
#include "ui/look.hpp"

#include <imgui_impl_opengl3.h>
#include TORUSLIFE_IMGUI_SDL_BACKEND

namespace toruslife {
namespace {

constexpr Size kUsualSize{1440, 900};
constexpr Size kSmallestRemembered{480, 320};
constexpr double kLargestShareOfDisplay = 0.92;
// Where the desktop names no scale, text on a 4K display would be too small to read.
constexpr int kLeastDoubledDisplaySide = 2000;
constexpr int kUsualRefreshRate = 60;

[[noreturn]] void throw_no_window(std::string_view cause) {
  throw Error(fmt::format(
      "cannot open a window: {}. `toruslife run` needs none; see `toruslife run --help`", cause));
}

/// What the user `chose`, or for 0 what suits the desktop.
float interface_scale(double chose) {
  if (chose > 0) return static_cast<float>(chose);
  // Wayland scales windows itself. On X11 that is left to programs.
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return 1;
  SDL_Rect display{};
  SDL_GetDisplayBounds(0, &display);
  return x11_scale().value_or(std::min(display.w, display.h) >= kLeastDoubledDisplaySide ? 2 : 1);
}

Size first_size(Size remembered, float scale) {
  SDL_Rect room{0, 0, kUsualSize.width, kUsualSize.height};
  SDL_GetDisplayUsableBounds(0, &room);
  if (remembered.width >= kSmallestRemembered.width && remembered.width <= room.w &&
      remembered.height >= kSmallestRemembered.height && remembered.height <= room.h) {
    return remembered;
  }
  const auto side = [scale](std::int64_t usual, int available) {
    return std::llround(std::min<double>(usual * scale, kLargestShareOfDisplay * available));
  };
  return {side(kUsualSize.width, room.w), side(kUsualSize.height, room.h)};
}

void set_icon(SDL_Window* window) {
  const std::string_view file = asset("icons/toruslife.png");
  png_image image{.version = PNG_IMAGE_VERSION};
  png_image_begin_read_from_memory(&image, file.data(), file.size());
  image.format = PNG_FORMAT_RGBA;
  std::vector<png_byte> pixels(PNG_IMAGE_SIZE(image));
  png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr);
  SDL_Surface* icon = SDL_CreateRGBSurfaceWithFormatFrom(
      pixels.data(), image.width, image.height, 32, 4 * image.width, SDL_PIXELFORMAT_RGBA32);
  SDL_SetWindowIcon(window, icon);
  SDL_FreeSurface(icon);
}

}  // namespace

SdlVideo::SdlVideo() {
  // SDL's defaults suit a full-screen game.
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_APP_NAME, "toruslife");
  // SDL_QUIT then means a signal, which asks no questions.
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) {
    throw_no_window(fmt::format("there is no display ({})", SDL_GetError()));
  }
  survive_x11_errors();
  // With no display, SDL falls back on drivers that show nothing.
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  const char* asked = SDL_getenv("SDL_VIDEODRIVER");
  if ((driver == "offscreen" || driver == "dummy") && (asked == nullptr || *asked == '\0')) {
    SDL_Quit();
    throw_no_window("there is no display (neither DISPLAY nor WAYLAND_DISPLAY leads to one)");
  }
}

void Waker::wake() {
  if (pending_.exchange(true)) return;
  SDL_Event event{};
  event.type = SDL_USEREVENT;
  SDL_PushEvent(&event);
}

SdlWindow::SdlWindow(std::optional<Size> asked, Size remembered, double scale, Waker& waker)
    : waker_(waker) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  const Size size = asked ? *asked : first_size(remembered, interface_scale(scale));
  window_.reset(SDL_CreateWindow(
      "toruslife", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
  if (window_) context_.reset(SDL_GL_CreateContext(handle()));
  if (!context_) {
    throw_no_window(fmt::format("the graphics driver offers no OpenGL 3.3 ({})", SDL_GetError()));
  }
  if (!load_opengl()) throw_no_window("the graphics driver offers no OpenGL 3.3");
  SDL_GL_SetSwapInterval(1);  // Where it is refused, the frame loop's own pace holds.
  set_icon(handle());
}

Size SdlWindow::size() const {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(handle(), &width, &height);
  return {width, height};
}

Size SdlWindow::pixels() const {
  int width = 0;
  int height = 0;
  SDL_GL_GetDrawableSize(handle(), &width, &height);
  return {width, height};
}

float SdlWindow::density() const {
  // In 120ths, as Wayland has it, since the two widths are rounded.
  const double ratio =
      static_cast<double>(pixels().width) / std::max<std::int64_t>(1, size().width);
  return std::max(1.0F, std::round(static_cast<float>(ratio) * 120) / 120);
}

bool SdlWindow::minimised() const {
  return has_flag(SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

bool SdlWindow::floating() const {
  return !has_flag(SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN);
}

int SdlWindow::refresh_rate() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
  return std::max(kUsualRefreshRate, mode.refresh_rate);
}

void SdlWindow::set_scale(double scale) {
  const LookInputs wanted{scale, density()};
  if (wanted == look_) return;
  look_ = wanted;
  apply_look(interface_scale(scale), wanted.density);
  TORUSLIFE_IMGUI_UPLOAD_FONTS();
}

void SdlWindow::set_title(const std::string& title) {
  if (title != SDL_GetWindowTitle(handle())) SDL_SetWindowTitle(handle(), title.c_str());
}

std::string SdlWindow::clipboard() {
  const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
  return text ? text.get() : "";
}

void SdlWindow::set_clipboard(const std::string& text) {
  if (SDL_SetClipboardText(text.c_str()) != 0) {
    throw Error(fmt::format("the clipboard refused the pattern: {}", SDL_GetError()));
  }
}

bool SdlWindow::full_screen() const {
  return has_flag(SDL_WINDOW_FULLSCREEN);
}

void SdlWindow::set_full_screen(bool full) {
  SDL_SetWindowFullscreen(handle(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

ImGuiSession::ImGuiSession(const SdlWindow& window) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // An idle window draws no frames to blink in.
  compat::take_events_at_once(io);
  ImGui_ImplSDL2_InitForOpenGL(window.handle(), SDL_GL_GetCurrentContext());
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImGuiSession::~ImGuiSession() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

void ImGuiSession::take_event(const SDL_Event& event) {
  ImGui_ImplSDL2_ProcessEvent(&event);
  if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return;
  const auto held = [&](SDL_Keymod keys) { return (event.key.keysym.mod & keys) != 0; };
  compat::set_modifiers(held(KMOD_CTRL), held(KMOD_SHIFT), held(KMOD_ALT), held(KMOD_GUI));
}

void ImGuiSession::begin_frame(const Mouse& mouse) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  // The backend asks SDL where the pointer is now: on X11, that misses a pointer that was warped.
  if (mouse.position) compat::set_mouse_position(*mouse.position);
  compat::set_mouse_button(ImGuiMouseButton_Left, mouse.left_down);
  ImGui::NewFrame();
}

void ImGuiSession::draw_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace toruslife
