#include "ui/look.hpp"

#include <array>
#include <cmath>
#include <initializer_list>

#include "core/assets.hpp"

namespace toruslife {

std::span<const EmbeddedFile> font_files();  // See CMakeLists.txt.

namespace {

struct FontSpec {
  const char* file;
  float points;
  bool all_glyphs;
};
// In the order of Font. Each glyph costs time at launch, so only two have other alphabets and
// icons.
constexpr std::array kFonts{FontSpec{"text", 16, true}, FontSpec{"text", 14, false},
                            FontSpec{"heading", 16, false}, FontSpec{"heading", 22, true}};

// clang-format off
constexpr ImWchar kLatin[] = {0x20, 0x17f, 0x2010, 0x2027, 0};
constexpr ImWchar kAlphabets[] = {0x20, 0x17f, 0x391, 0x3c9, 0x400, 0x45f, 0x2010, 0x2027,
                                  0x2190, 0x2193, 0x2212, 0x2212, 0x221e, 0x221e, 0x2248, 0x2248,
                                  0x2264, 0x2265, 0};
constexpr ImWchar kIcons[] = {0xf000, 0xf2e0, 0};
// clang-format on

// The style carries the scale, as the one length in it that is set to this many points.
constexpr float kIndentPoints = 16;

void add_font(const char* file, float size, ImFontConfig config, const ImWchar* glyphs) {
  const std::string_view bytes = asset(file, font_files());
  config.FontDataOwnedByAtlas = false;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), bytes.size(), size,
                                             &config, glyphs);
}

void load_fonts(float scale, float oversize) {
  ImGui::GetIO().Fonts->Clear();
  for (const FontSpec& font : kFonts) {
    const float size = std::round(font.points * scale) * oversize;
    ImFontConfig letters;
    letters.OversampleH = scale * oversize < 1.5F ? 2 : 1;
    letters.RasterizerMultiply = 1.1F;  // Light text on a dark ground looks thin otherwise.
    compat::exclude_glyphs(letters, kIcons);
    add_font(font.file, size, letters, font.all_glyphs ? kAlphabets : kLatin);
    if (!font.all_glyphs) continue;
    ImFontConfig icons;
    icons.MergeMode = true;
    icons.PixelSnapH = true;
    icons.OversampleH = 1;
    icons.GlyphMinAdvanceX = size;
    add_font("icons", std::round(size * 0.875F), icons, kIcons);
  }
  compat::fonts_loaded(std::round(kFonts[0].points * scale), oversize);
}

void set_sizes(ImGuiStyle& style, float scale) {
  style.WindowPadding = {14, 12};
  style.FramePadding = {9, 6};
  style.ItemSpacing = {8, 8};
  style.ItemInnerSpacing = {8, 6};
  style.CellPadding = {4, 3};
  style.ScrollbarSize = 10;
  style.GrabMinSize = 10;
  style.WindowBorderSize = 0;
  style.FrameRounding = style.GrabRounding = style.ChildRounding = style.TabRounding = 6;
  style.PopupRounding = style.WindowRounding = 8;
  style.ScaleAllSizes(scale);
  style.IndentSpacing = kIndentPoints * scale;
  style.DisabledAlpha = 0.38F;
}

void set_colours(ImGuiStyle& style) {
  const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> uses) {
    for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  paint(packed(ink::kText), {ImGuiCol_Text});
  paint(packed(ink::kDim), {ImGuiCol_TextDisabled});
  paint(packed(ink::kPanel), {ImGuiCol_WindowBg});
  paint(packed(ink::kBar), {ImGuiCol_MenuBarBg});
  paint(packed(ink::kPopup),
        {ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TableHeaderBg});
  paint(packed(ink::kField), {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Tab});
  paint(packed(ink::kHover),
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_Border,
         ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_TabHovered, ImGuiCol_ResizeGrip});
  paint(packed(ink::kChosen), {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive});
  paint(packed(ink::kLine),
        {ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  paint(packed(ink::kAccent), {ImGuiCol_CheckMark, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram});
  paint(packed(ink::kAccent, 0.33), {ImGuiCol_TextSelectedBg});
  paint(packed(ink::kText, 0.03), {ImGuiCol_TableRowBgAlt});
  paint(packed(rgb(0x05070a), 0.6), {ImGuiCol_ModalWindowDimBg});
  paint(0,
        {ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
}

}  // namespace

void apply_look(float scale, float density) {
  ImGuiStyle& style = ImGui::GetStyle();
  style = ImGuiStyle();
  set_sizes(style, scale);
  set_colours(style);
  load_fonts(scale, compat::kDynamicFonts ? 1 : density);
}

float px(float points) {
  return std::round(points * ImGui::GetStyle().IndentSpacing / kIndentPoints);
}

WithFont::WithFont(Font font) {
  const auto index = static_cast<int>(font);
  compat::push_font(ImGui::GetIO().Fonts->Fonts[index], px(kFonts[index].points));
}

}  // namespace toruslife
