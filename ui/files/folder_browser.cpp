#include "ui/files/folder_browser.hpp"

#include <strings.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "ui/widgets.hpp"

namespace toruslife {
namespace {

namespace fs = std::filesystem;

/// Listing happens between frames, so it has to end.
constexpr std::size_t kMostEntries = 20'000;

fs::path with_home(const std::string& typed) {
  const char* home = std::getenv("HOME");
  const bool from_home = home != nullptr && (typed == "~" || typed.starts_with("~/"));
  return from_home ? home + typed.substr(1) : typed;
}

}  // namespace

FolderBrowser::FolderBrowser(FileRequest request, const fs::path& folder)
    : request_(std::move(request)), name_(request_.name) {
  enter(folder);
}

void FolderBrowser::enter(const fs::path& folder) {
  folder_ = folder.lexically_normal();
  if (!folder_.has_filename()) folder_ = folder_.parent_path();
  entries_.clear();
  std::error_code error;
  for (fs::directory_iterator entry(folder_, error);
       entry != fs::directory_iterator() && entries_.size() < kMostEntries;
       entry.increment(error)) {
    std::error_code ignored;
    const Entry found{entry->path().filename(), entry->is_directory(ignored)};
    const bool usual =
        !found.name.starts_with('.') && (found.is_folder || request_.matches(found.name));
    if (usual || show_all_) entries_.push_back(found);
  }
  std::ranges::sort(entries_, [](const Entry& a, const Entry& b) {
    return a.is_folder != b.is_folder ? a.is_folder
                                      : strcasecmp(a.name.c_str(), b.name.c_str()) < 0;
  });
  problem_ = error ? "This folder cannot be read: " + error.message() : "";
  if (entries_.size() == kMostEntries) problem_ = "Not all files are listed; type the name.";
  wants_top_ = true;
}

bool FolderBrowser::names_folder() const {
  std::error_code ignored;
  return !name_.empty() && fs::is_directory(folder_ / with_home(name_), ignored);
}

std::optional<fs::path> FolderBrowser::accept() {
  wants_focus_ = true;
  if (name_.empty()) return std::nullopt;
  fs::path path = folder_ / with_home(name_);
  std::error_code ignored;
  if (names_folder()) {
    enter(path);
    name_ = request_.name;
  } else if (request_.saving && !fs::is_directory(path.parent_path(), ignored)) {
    problem_ = "There is no such folder.";
  } else if (!request_.saving && !fs::exists(path, ignored)) {
    problem_ = "There is no such file.";
  } else {
    return path;
  }
  return std::nullopt;
}

void FolderBrowser::draw_location() {
  ImGui::BeginDisabled(!folder_.has_relative_path());
  if (widgets::button(icon::kUp)) enter(folder_.parent_path());
  ImGui::EndDisabled();
  widgets::tooltip("Up one folder");
  ImGui::SameLine();
  widgets::paragraph(folder_.native(), ink::kDim);
}

std::optional<std::string> FolderBrowser::draw_entries() {
  const float below =
      2 * ImGui::GetFrameHeightWithSpacing() + ImGui::GetTextLineHeightWithSpacing();
  ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(ink::kBar));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
  compat::begin_child("entries", {0, -below}, true);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  if (std::exchange(wants_top_, false)) ImGui::SetScrollY(0);
  if (entries_.empty()) widgets::hint("Nothing to show here.");

  std::optional<std::string> clicked;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries_.size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      const Entry& entry = entries_[index];
      const float left = ImGui::GetCursorPosX();
      ImGui::PushID(index);
      ImGui::Selectable("", entry.name == name_, ImGuiSelectableFlags_DontClosePopups);
      if (ImGui::IsItemClicked()) clicked = entry.name;
      ImGui::PopID();
      ImGui::SameLine(left);
      widgets::text(entry.is_folder ? icon::kFolder : icon::kFile,
                    entry.is_folder ? ink::kAccent : ink::kDim);
      ImGui::SameLine(left + px(24));
      widgets::text(entry.name);
    }
  }
  ImGui::EndChild();
  return clicked;
}

void FolderBrowser::pick(const std::string& name) {
  // A folder takes the name's place too, so that the button and Enter go into it.
  if (request_.saving && !names_folder()) request_.name = name_;  // For once it is there.
  name_ = name;
}

std::optional<fs::path> FolderBrowser::draw() {
  if (!widgets::begin_dialog("files", request_.title, {px(620), px(480)})) return std::nullopt;
  draw_location();
  const std::optional<std::string> clicked = draw_entries();

  if (std::exchange(wants_focus_, false)) compat::focus_next_field();
  ImGui::SetNextItemWidth(-1);
  widgets::text_field("##name", name_, "A name or a path", ImGuiInputTextFlags_AutoSelectAll);
  // Only now, as a field that the click has just left writes its text back.
  if (clicked) pick(*clicked);
  bool accepted = clicked && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  std::string endings = request_.kind + ":";
  for (const std::string& extension : request_.extensions) endings += "  " + extension;
  widgets::text(problem_.empty() ? endings : problem_, problem_.empty() ? ink::kDim : ink::kError);

  accepted |= widgets::button(request_.saving && !names_folder() ? "Save" : "Open",
                              widgets::Emphasis::Primary, px(90));
  ImGui::SameLine();
  bool cancelled = widgets::button("Cancel", widgets::Emphasis::Normal, px(90));
  ImGui::SameLine(0, px(20));
  if (ImGui::Checkbox("Show all files", &show_all_)) enter(folder_);
  if (!ImGui::IsWindowAppearing()) {
    accepted |= compat::key_pressed(ImGuiKey_Enter);
    cancelled |= compat::key_pressed(ImGuiKey_Escape);
  }

  std::optional<fs::path> outcome = accepted ? accept() : std::nullopt;
  if (cancelled) outcome.emplace();
  if (outcome) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return outcome;
}

}  // namespace toruslife
