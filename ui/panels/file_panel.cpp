// What a pattern's file says about it. This panel also hosts the file dialog and takes drops.
#include <algorithm>

#include "ui/files/file_actions.hpp"
#include "ui/panel.hpp"
#include "ui/widgets.hpp"

namespace toruslife {
namespace {

constexpr std::size_t kPreviewBytes = 220;

/// The first paragraph as running text, cut short at a space.
std::string preview_of(const std::vector<std::string>& comments) {
  std::string text;
  for (const std::string& line : comments) {
    if (text.size() > kPreviewBytes || (line.empty() && !text.empty())) break;
    if (!text.empty()) text += ' ';
    text += line.substr(0, 2 * kPreviewBytes);
  }
  if (text.size() <= kPreviewBytes) return text;
  return text.substr(0, std::min(text.rfind(' ', kPreviewBytes), kPreviewBytes)) + "…";
}

class FilePanel final : public Panel {
 public:
  explicit FilePanel(Context& context) : context_(context) {
    add_file_actions(context);
    add_export_actions(context);
    context.actions.add({.id = "file.comments",
                         .group = Group::Open,
                         .label = "Show the comments",
                         .icon = icon::kInfo,
                         .keys = {"I"},
                         .help = "All that the pattern's file says about it.",
                         .run = [this] { reading_ = true; },
                         .enabled = [this] { return !description().comments.empty(); }});
  }

  void update() override { context_.file_chooser.update(); }

  [[nodiscard]] bool has_section() const override {
    return description() != Description{} || !description().file_name.empty();
  }

  void draw() override {
    const Description& said = description();
    if (!title().empty()) {
      const WithFont heading(Font::Heading);
      widgets::paragraph(title().substr(0, kPreviewBytes));
    }
    if (!said.author.empty()) widgets::paragraph(said.author.substr(0, kPreviewBytes));
    if (!said.name.empty() && !said.file_name.empty()) widgets::hint(said.file_name);
    if (said.comments.empty()) return;
    widgets::hint(preview_of(said.comments));
    widgets::action_button(context_.actions, "file.comments", widgets::Emphasis::Normal, -1);
  }

  void draw_dialogs() override {
    context_.file_chooser.draw();
    if (reading_) draw_comments();
  }

  bool take_file(const std::filesystem::path& path) override {
    open_file(context_, path);
    return true;
  }

 private:
  [[nodiscard]] const Description& description() const { return *context_.world().description; }
  [[nodiscard]] std::string_view title() const {
    return description().name.empty() ? description().file_name : description().name;
  }

  void draw_comments() {
    if (!widgets::begin_dialog("comments", title().empty() ? "Comments" : title(),
                               {px(680), px(480)})) {
      return;
    }
    const std::vector<std::string>& lines = description().comments;
    compat::begin_child("lines", {0, -ImGui::GetFrameHeightWithSpacing()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(3)});
    // Wrapped lines differ in height, so all must be laid out: too slow for very many.
    if (lines.size() < 1000) {
      for (const std::string& line : lines) widgets::paragraph(line);
    } else {
      ImGuiListClipper clipper;
      clipper.Begin(static_cast<int>(lines.size()));
      while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) widgets::text(lines[i]);
      }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();

    reading_ = !widgets::button("Close", widgets::Emphasis::Primary, px(90)) &&
               !compat::key_pressed(ImGuiKey_Escape) && !compat::key_pressed(ImGuiKey_Enter);
    ImGui::SameLine();
    if (widgets::button("Copy", widgets::Emphasis::Normal, px(90))) {
      std::string text;
      for (const std::string& line : lines) text += line + '\n';
      context_.desktop.set_clipboard(text);
    }
    if (!reading_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }

  Context& context_;
  bool reading_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_file_panel(Context& context) {
  return std::make_unique<FilePanel>(context);
}

}  // namespace toruslife
