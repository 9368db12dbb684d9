#include "ui/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/wording.hpp"

namespace toruslife::widgets {
namespace {

constexpr float kLabelPoints = 84;
constexpr float kTooltipPoints = 320;

std::string key_list(const Action& action) {
  return fmt::format("{}", fmt::join(action.keys, "  or  "));
}

void action_control(const Actions& actions, const Action& action, const std::string& face,
                    Emphasis emphasis, float width) {
  ImGui::BeginDisabled(!action.is_enabled());
  const bool pressed =
      button(face + "###" + action.id, action.is_checked() ? Emphasis::Chosen : emphasis, width);
  ImGui::EndDisabled();
  action_tooltip(action);
  if (pressed) actions.run(action.id);
}

/// A pointer that only passes over a control raises no tooltip.
bool pointer_rests_on_item() {
  if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyItemActive())
    return false;
  ImGuiStorage& memory = *ImGui::GetStateStorage();
  const ImGuiID seconds = ImGui::GetID("tooltip seconds");
  const ImGuiID frame = ImGui::GetID("tooltip frame");
  const bool stayed = memory.GetInt(frame) >= ImGui::GetFrameCount() - 1;
  const float rested = stayed ? memory.GetFloat(seconds) + ImGui::GetIO().DeltaTime : 0;
  memory.SetInt(frame, ImGui::GetFrameCount());
  memory.SetFloat(seconds, rested);
  return rested >= kTooltipSeconds;
}

/// Tints this share of the last item, and always a little, so that it looks like a slider.
void fill_from_left(double share) {
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(min, {std::lerp(min.x + px(8), max.x, static_cast<float>(share)), max.y}, true);
  list.AddRectFilled(min, max, packed(ink::kAccent, ImGui::IsItemActive() ? 0.32 : 0.22),
                     ImGui::GetStyle().FrameRounding);
  list.PopClipRect();
}

int grow_string(ImGuiInputTextCallbackData* field) {
  if (field->EventFlag == ImGuiInputTextFlags_CallbackResize) {
    auto& value = *static_cast<std::string*>(field->UserData);
    value.resize(field->BufTextLen);
    field->Buf = value.data();
  }
  return 0;
}

}  // namespace

void text(std::string_view words, Colour colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
  if (words.empty()) words = "";
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
  ImGui::PopStyleColor();
}

void paragraph(std::string_view words, Colour colour) {
  ImGui::PushTextWrapPos(0);
  text(words, colour);
  ImGui::PopTextWrapPos();
}

void hint(std::string_view words) {
  const WithFont small(Font::Small);
  paragraph(words, ink::kDim);
}

void heading(std::string_view words) {
  const WithFont bold(Font::Heading);
  text(words);
}

void fact(std::string_view name, std::string_view value) {
  text(name, ink::kDim);
  ImGui::SameLine();
  const float spare = ImGui::GetContentRegionAvail().x -
                      ImGui::CalcTextSize(value.data(), value.data() + value.size()).x;
  if (spare < 0) {
    paragraph(value);
    return;
  }
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
  text(value);
}

void text_on_right(std::string_view words, Colour colour) {
  const float end = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - px(4);
  ImGui::SameLine();
  ImGui::SetCursorPosX(end - ImGui::CalcTextSize(words.data(), words.data() + words.size()).x);
  widgets::text(words, colour);
}

void field_label(std::string_view name) {
  const float start = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  text(name, ink::kDim);
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start + px(kLabelPoints)));
  ImGui::SetNextItemWidth(-FLT_MIN);
}

void tooltip(std::string_view title, std::string_view detail, std::string_view keys,
             bool beside_window) {
  if (!pointer_rests_on_item()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(12), px(4)});
  if (beside_window) {
    ImGui::SetNextWindowPos({ImGui::GetWindowPos().x + ImGui::GetWindowWidth() + px(4),
                             ImGui::GetItemRectMin().y - px(4)});
  }
  ImGui::BeginTooltip();
  {
    const WithFont plain(Font::Text);
    ImGui::PushTextWrapPos(px(kTooltipPoints));
    text(title);
    if (!keys.empty()) {
      ImGui::SameLine();
      text(keys, ink::kAccent);
    }
    if (!detail.empty()) text(detail, ink::kDim);
    ImGui::PopTextWrapPos();
  }
  ImGui::EndTooltip();
  ImGui::PopStyleVar(3);
}

float share_of_row(int count) {
  return (ImGui::GetContentRegionAvail().x - (count - 1) * ImGui::GetStyle().ItemSpacing.x) / count;
}

void same_line_if_fits(float width) {
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

bool button(const std::string& label, Emphasis emphasis, float width) {
  struct Colours {
    ImU32 text, rest, hovered;
  };
  static const std::array kByEmphasis{
      Colours{packed(ink::kText), packed(ink::kField), packed(ink::kHover)},
      Colours{packed(ink::kText), 0, packed(ink::kHover)},
      Colours{packed(ink::kAccent), packed(ink::kChosen),
              packed(mix(ink::kChosen, ink::kAccent, 0.1))},
      Colours{packed(ink::kBar), packed(ink::kAccent), packed(mix(ink::kAccent, ink::kText, 0.4))}};
  // Dark text on the accent cannot be read once both are faded.
  if (emphasis == Emphasis::Primary && ImGui::GetStyle().Alpha < 1) emphasis = Emphasis::Normal;
  const Colours& colours = kByEmphasis[static_cast<int>(emphasis)];
  ImGui::PushStyleColor(ImGuiCol_Text, colours.text);
  ImGui::PushStyleColor(ImGuiCol_Button, colours.rest);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, colours.hovered);
  ImGui::PushStyleColor(ImGuiCol_ButtonActive,
                        packed(emphasis == Emphasis::Primary ? ink::kAccent : ink::kChosen));
  // A given width centres the label, however little room it leaves.
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {width == 0 ? padding.x : 0, padding.y});
  const bool pressed = ImGui::Button(label.c_str(), {width < 0 ? -FLT_MIN : width, 0});
  ImGui::PopStyleVar();
  ImGui::PopStyleColor(4);
  return pressed;
}

bool segments(const char* id, std::initializer_list<const char*> labels, int& chosen, float width) {
  const int before = chosen;
  const auto count = static_cast<int>(labels.size());
  if (width < 0) width = ImGui::GetContentRegionAvail().x;
  const float each = (width - (count - 1) * px(2)) / count;
  ImGui::PushID(id);
  ImGui::BeginGroup();
  for (int i = 0; i < count; ++i) {
    if (i > 0) ImGui::SameLine(0, px(2));
    if (button(labels.begin()[i], i == before ? Emphasis::Chosen : Emphasis::Normal, each)) {
      chosen = i;
    }
  }
  ImGui::EndGroup();
  ImGui::PopID();
  return chosen != before;
}

bool slider(const char* id, int& value, int least, int most, const char* format,
            ImGuiSliderFlags flags) {
  const bool moved =
      ImGui::SliderInt(id, &value, least, most, format, flags | ImGuiSliderFlags_AlwaysClamp);
  fill_from_left((flags & ImGuiSliderFlags_Logarithmic) != 0
                     ? std::log(1.0 * value / least) / std::log(1.0 * most / least)
                     : (value - least + 1.0) / (most - least + 1));
  return moved;
}

bool percent_slider(const char* id, double& share) {
  auto percent = static_cast<float>(100 * share);
  const bool moved =
      ImGui::SliderFloat(id, &percent, 0, 100, "%.1f%%", ImGuiSliderFlags_AlwaysClamp);
  if (moved) share = percent / 100.0;
  fill_from_left(share);
  return moved;
}

bool begin_list(const char* id, const char* shown) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 arrow{at.x + ImGui::CalcItemWidth() - px(24),
                     at.y + ImGui::GetStyle().FramePadding.y};
  const bool open = ImGui::BeginCombo(id, shown, ImGuiComboFlags_NoArrowButton);
  list.AddText(arrow, packed(ink::kText), open ? icon::kCollapse : icon::kExpand);
  if (open && compat::key_pressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  return open;
}

void action_button(const Actions& actions, std::string_view id, Emphasis emphasis, float width) {
  const Action& action = actions.at(id);
  const std::string face =
      *action.icon == '\0' ? action.label : fmt::format("{}  {}", action.icon, action.label);
  action_control(actions, action, face, emphasis, width);
}

void action_icon(const Actions& actions, std::string_view id) {
  const Action& action = actions.at(id);
  action_control(actions, action, action.icon, Emphasis::Flat, ImGui::GetFrameHeight() + px(2));
}

void action_checkbox(const Actions& actions, std::string_view id) {
  const Action& action = actions.at(id);
  bool on = action.is_checked();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(2), px(2)});
  const bool pressed = ImGui::Checkbox(action.label.c_str(), &on);
  ImGui::PopStyleVar();
  action_tooltip(action);
  if (pressed) actions.run(id);
}

void action_tooltip(const Action& action) {
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
    tooltip(action.label, action.help, key_list(action));
  }
}

bool text_field(const char* id, std::string& value, const char* placeholder,
                ImGuiInputTextFlags flags) {
  return ImGui::InputTextWithHint(id, placeholder, value.data(), value.capacity() + 1,
                                  flags | ImGuiInputTextFlags_CallbackResize, grow_string, &value);
}

bool count_field(const char* id, std::uint64_t& value, std::uint64_t least, std::uint64_t most,
                 Take when) {
  // ImGui keeps the text while it is edited; what it last meant is kept here, in two halves.
  ImGuiStorage& memory = *ImGui::GetStateStorage();
  const ImGuiID key = ImGui::GetID(id);
  const ImGuiID low = key + 1;
  const ImGuiID high = key + 2;
  const ImGuiID wrong = key + 3;

  std::string typed = std::to_string(value);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(memory.GetBool(wrong) ? ink::kError : ink::kText));
  const bool edited = text_field(id, typed, "", ImGuiInputTextFlags_AutoSelectAll);
  if (edited) {
    const std::optional<std::uint64_t> count = parse_count(typed);
    memory.SetBool(wrong, !count || *count < least || *count > most);
    memory.SetInt(low, static_cast<int>(count.value_or(0)));
    memory.SetInt(high, static_cast<int>(count.value_or(0) >> 32));
  }
  ImGui::PopStyleColor();

  const bool due = when == Take::AsTyped ? edited : ImGui::IsItemDeactivatedAfterEdit();
  const bool taken = due && !memory.GetBool(wrong);
  if (!ImGui::IsItemActive()) memory.SetBool(wrong, false);
  if (memory.GetBool(wrong)) {
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMin().y - px(4)}, 0,
                            {0, 1});
    ImGui::SetTooltip("A whole number from %s to %s", grouped(least).c_str(),
                      grouped(most).c_str());
  }
  if (taken) {
    value = std::uint64_t{static_cast<std::uint32_t>(memory.GetInt(high))} << 32 |
            static_cast<std::uint32_t>(memory.GetInt(low));
  }
  return taken;
}

bool begin_dialog(const char* id, std::string_view title, ImVec2 size) {
  if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) ImGui::OpenPopup(id);
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({window.x / 2, window.y * 0.47F}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(size.x, window.x), std::min(size.y, window.y * 0.94F)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(22), px(20)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleColor(ImGuiCol_PopupBg, packed(ink::kPanel));  // Buttons stand out on it.
  const bool open = ImGui::BeginPopupModal(
      id, nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);
  if (open && !title.empty()) {
    const WithFont large(Font::Large);
    paragraph(title);
  }
  return open;
}

void progress_bar(double share_done, float width) {
  if (width < 0) width = ImGui::GetContentRegionAvail().x;
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float middle = at.y + ImGui::GetFrameHeight() / 2;
  const auto bar = [&](double share, Colour colour) {
    ImGui::GetWindowDrawList()->AddRectFilled(
        {at.x, middle - px(3)}, {at.x + static_cast<float>(share) * width, middle + px(3)},
        packed(colour), px(3));
  };
  bar(1, ink::kField);
  bar(std::clamp(share_done, 0.0, 1.0), ink::kAccent);
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
}

}  // namespace toruslife::widgets
