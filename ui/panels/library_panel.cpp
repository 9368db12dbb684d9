#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "core/library/library.hpp"
#include "core/rules/presets.hpp"
#include "ui/panel.hpp"
#include "ui/thumbnail.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

constexpr int kColumns = 3;
constexpr float kCardPoints = 156;
constexpr float kLeastShelfPoints = 140;

constexpr std::array<const char*, kPatternKinds> kShelfTitles{
    "Spaceships", "Guns", "Oscillators", "Puffers", "Methuselahs", "Still lifes", "Replicators"};

std::shared_ptr<const Pattern> as_pattern(const LibraryPattern& entry) {
  Pattern pattern = pattern_of(entry.cells);
  pattern.description = {entry.name, entry.discoverer, {entry.description}};
  pattern.rule = RuleSpec{entry.rule};
  return std::make_shared<const Pattern>(std::move(pattern));
}

/// Its name, shortened if need be to fit.
void centred_label(const LibraryPattern& entry, ImVec2 top_left, float width, Colour colour) {
  const auto width_of = [](const std::string& text) { return ImGui::CalcTextSize(text.c_str()).x; };
  std::string words = entry.name;
  if (width_of(words) > width && !entry.short_name.empty()) words = entry.short_name;
  if (width_of(words) > width) {
    while (!words.empty() && width_of(words + "…") > width) words.pop_back();
    words += "…";
  }
  ImGui::GetWindowDrawList()->AddText(
      {top_left.x + std::round((width - width_of(words)) / 2), top_left.y}, packed(colour),
      words.c_str());
}

class LibraryPanel final : public Panel {
 public:
  explicit LibraryPanel(Context& context) : context_(context) {
    context.actions.add({.id = "library.search",
                         .group = Group::Open,
                         .label = "Pattern library",
                         .icon = icon::kBook,
                         .keys = {"Ctrl+P"},
                         .help = "Finds a classic pattern to stamp on the grid.",
                         .run = [this] {
                           context_.show_tab(Tab::Library);
                           search_wants_focus_ = true;
                         }});
  }

  void draw() override {
    if (std::exchange(search_wants_focus_, false)) compat::focus_next_field();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const std::string prompt = fmt::format("{}  Search: gun, p3, c/4, Gosper", icon::kSearch);
    const bool searched =
        widgets::text_field("##search", query_, prompt.c_str(), ImGuiInputTextFlags_AutoSelectAll);
    if (searched || !found_) found_ = search_library(query_);
    const bool entered = ImGui::IsItemDeactivated() && compat::key_pressed(ImGuiKey_Enter);
    if (entered && !query_.empty() && !found_->empty()) choose(*found_->front());

    hovered_ = nullptr;
    const float height = ImGui::GetContentRegionAvail().y - px(kCardPoints);
    compat::begin_child("shelves", {0, std::max(height, px(kLeastShelfPoints))});
    if (searched) ImGui::SetScrollY(0);
    draw_shelves();
    ImGui::EndChild();

    ImGui::Separator();
    compat::begin_child("card");
    draw_card(hovered_ != nullptr ? hovered_ : chosen_);
    ImGui::EndChild();
  }

 private:
  void draw_shelves() {
    if (found_->empty()) widgets::hint("No pattern has all of those words.");
    if (!query_.empty()) {
      draw_tiles(*found_);
      return;
    }
    for (int kind = 0; kind < kPatternKinds; ++kind) {
      std::vector<const LibraryPattern*> shelf = *found_;
      std::erase_if(shelf, [&](auto* entry) { return static_cast<int>(entry->kind) != kind; });
      draw_shelf_title(kind, shelf.size());
      if (!unfolded_.at(kind) && shelf.size() > kColumns) shelf.resize(kColumns);
      draw_tiles(shelf);
    }
  }

  /// A shelf shows one row until it is unfolded, so that every kind is near the top.
  void draw_shelf_title(int kind, std::size_t count) {
    if (count <= kColumns) return widgets::text(kShelfTitles.at(kind));
    bool& unfolded = unfolded_.at(kind);
    if (ImGui::Selectable(kShelfTitles.at(kind))) unfolded = !unfolded;
    widgets::text_on_right(unfolded ? fmt::format("Fewer {}", icon::kCollapse)
                                    : fmt::format("All {} {}", count, icon::kExpand),
                           ink::kAccent);
  }

  void draw_tiles(const std::vector<const LibraryPattern*>& entries) {
    const WithFont small(Font::Small);
    const float width = std::floor(widgets::share_of_row(kColumns));
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (i % kColumns != 0) ImGui::SameLine();
      draw_tile(*entries[i], width);
    }
  }

  void draw_tile(const LibraryPattern& entry, float width) {
    const float picture = std::round(0.75F * width);
    const float line = ImGui::GetTextLineHeight();
    if (ImGui::InvisibleButton(entry.name.c_str(), {width, picture + px(3) + line})) choose(entry);
    if (ImGui::IsItemHovered()) hovered_ = &entry;
    if (!ImGui::IsItemVisible()) return;

    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max{min.x + width, min.y + picture};
    thumbnails_.try_emplace(&entry, entry.cells, entry.rule.states)
        .first->second.draw_in(min, max, context_.theme());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool chosen = &entry == chosen_;
    if (chosen || &entry == hovered_) {
      compat::add_rect(list, min, max, packed(chosen ? ink::kAccent : ink::kDim), px(1), px(5));
    }
    if (entry.rule != context_.world().rule) {
      list.AddCircleFilled({max.x - px(8), min.y + px(8)}, px(3), packed(ink::kWarning));
    }
    centred_label(entry, {min.x, max.y + px(3)}, width, chosen ? ink::kAccent : ink::kText);
  }

  void draw_card(const LibraryPattern* entry) {
    if (entry == nullptr) {
      widgets::hint(
          "Click a pattern, then click on the grid to stamp it. Hold Shift to stamp it again. "
          "Before it lands, > and < turn it, and X and Y flip it.");
      widgets::hint("A dot marks a pattern that needs another rule.");
      return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
    widgets::heading(entry->name);
    {
      const WithFont small(Font::Small);
      widgets::paragraph(behaviour_text(*entry), ink::kAccent);
      widgets::paragraph(entry->description);
      if (!entry->discoverer.empty()) widgets::hint("Found by " + entry->discoverer);
      if (entry->rule != context_.world().rule) {
        widgets::paragraph("Needs the rule " + rule_name(entry->rule), ink::kWarning);
      }
    }
    ImGui::PopStyleVar();
    if (entry != chosen_) return;

    const float spare = ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeight();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + std::max(spare, 0.0F));
    if (widgets::button("Show it alone", widgets::Emphasis::Normal, -1)) open_alone(*entry);
    widgets::tooltip("Show it alone",
                     "Starts an empty world with this pattern and its rule. Undo brings this one "
                     "back.");
  }

  void choose(const LibraryPattern& entry) {
    chosen_ = &entry;
    const auto stamp = [this, &entry] { context_.editor.start_paste(as_pattern(entry)); };
    const std::pair rules{entry.rule, context_.world().rule};
    if (rules.first == rules.second || rules == tolerated_) {
      stamp();
      return;
    }
    context_.editor.cancel_paste();
    const std::string needed = rule_name(entry.rule);
    const auto switch_rule = [this, &entry, stamp] {
      context_.simulation.apply(Configure{.rule = entry.rule});
      stamp();
    };
    const auto keep_rule = [this, rules, stamp] {
      tolerated_ = rules;
      stamp();
    };
    context_.messages.ask(
        {"This pattern needs another rule",
         fmt::format("{} is a pattern of {}. Under {} it may do something else.", entry.name,
                     needed, elided(rule_name(rules.second))),
         {{"Switch to " + needed, switch_rule}, {"Keep the rule", keep_rule}, {"Cancel"}}});
  }

  void open_alone(const LibraryPattern& entry) {
    context_.editor.cancel_paste();
    const WorldInfo& world = context_.world();
    context_.simulation.open(as_pattern(entry),
                             {.rule = RuleSpec{entry.rule, world.topology, world.size}});
  }

  Context& context_;
  std::string query_;
  bool search_wants_focus_ = false;
  std::array<bool, kPatternKinds> unfolded_{};
  /// Unset until the panel is first shown, so that starting the program does not load the library.
  std::optional<std::vector<const LibraryPattern*>> found_;
  std::map<const LibraryPattern*, Thumbnail> thumbnails_;
  const LibraryPattern* hovered_ = nullptr;
  const LibraryPattern* chosen_ = nullptr;
  /// A pattern's rule and the world's, which the user has chosen to mix.
  std::optional<std::pair<Rule, Rule>> tolerated_;
};

}  // namespace

std::unique_ptr<Panel> make_library_panel(Context& context) {
  return std::make_unique<LibraryPanel>(context);
}

}  // namespace toruslife
