#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <utility>

#include "core/rules/block_rule.hpp"
#include "core/rules/conversion.hpp"
#include "core/rules/random_rule.hpp"
#include "core/rules/rule_text.hpp"
#include "ui/panel.hpp"
#include "ui/panels/rule_editors.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

/// Whether the two rows of toggles say all that there is to say.
bool is_plain(const Rule& rule) {
  return family_of(rule) == RuleFamily::Totalistic &&
         std::get<BlockRule>(rule.kind).neighbourhood == Neighbourhood::Moore;
}

/// The first number of neighbours whose arrangements are treated differently.
std::optional<int> first_split_count(const BlockRule& rule) {
  for (int count = 1; count < 8; ++count) {
    for (const Transition transition : {Transition::Birth, Transition::Survival}) {
      if (coverage(rule, {transition, count}) == Coverage::Some) return count;
    }
  }
  return std::nullopt;
}

class RulePanel final : public Panel {
 public:
  explicit RulePanel(Context& context) : context_(context), random_(context.soup.seed) {
    Actions& actions = context.actions;
    actions.add({.id = "rule.edit",
                 .group = Group::Rule,
                 .label = "Type a rule…",
                 .icon = icon::kSliders,
                 .keys = {"Ctrl+L"},
                 .help = "Opens the Rule panel, at its text field.",
                 .run = [this] {
                   context_.show_tab(Tab::Rule);
                   text_wants_focus_ = true;
                 }});
    actions.add({.id = "rule.random",
                 .group = Group::Rule,
                 .label = "Random rule",
                 .icon = icon::kMagic,
                 .keys = {"Ctrl+M"},
                 .help = "Tries another rule of the same family on the cells as they are.",
                 .run = [this] { apply_other(random_rule_like(rule_, random_())); }});
    show_other(context.world().rule);
  }

  void update() override {
    // Until the simulation has caught up, its rule is older than ours.
    const bool answered = context_.snapshot->calls_done >= awaited_call_;
    if (answered && context_.world().rule != rule_) show_other(context_.world().rule);
  }

  void draw() override {
    if (const RulePreset* preset = rule_editors::preset_list(rule_)) apply_other(preset->rule);
    draw_description();
    draw_text();
    if (auto* block = std::get_if<BlockRule>(&draft_.kind)) {
      if (rule_editors::counts(*block)) apply(draft_);
    } else if (rule_editors::range_rule(std::get<RangeRule>(draft_.kind),
                                        std::get<RangeRule>(rule_.kind))) {
      apply(draft_);
    }
    draw_trials();

    const char* arrow = opened_ ? icon::kCollapse : icon::kExpand;
    if (widgets::button(fmt::format("{}  More kinds of rule###more", arrow),
                        widgets::Emphasis::Flat, -1)) {
      opened_by_hand_ = opened_ = !opened_;
    }
    if (opened_) draw_more();
  }

 private:
  void show(const Rule& rule) {
    draft_ = rule_ = rule;
    text_ = rule_text(rule_);
    error_.clear();
    typed_grid_.reset();
  }

  /// For a rule that did not come from the editors: shows only those that it needs.
  void show_other(const Rule& rule) {
    show(rule);
    opened_ = opened_by_hand_ || !is_plain(rule_);
    if (const auto* block = std::get_if<BlockRule>(&rule_.kind)) {
      arranged_count_ = first_split_count(*block).value_or(arranged_count_);
    }
  }

  void apply(const Rule& rule) {
    try {
      check_rule(rule);
    } catch (const InputError& error) {
      draft_ = rule_;
      error_ = fmt::format("The rule is unchanged: {}.", error.what());
      return;
    }
    if (rule != rule_) {
      context_.simulation.apply(Configure{.rule = rule});
      awaited_call_ = context_.simulation.calls();
    }
    show(rule);
  }

  void apply_other(const Rule& rule) {
    apply(rule);
    show_other(rule_);
  }

  void apply_text() {
    try {
      const RuleSpec spec = parse_rule(text_);
      apply_other(spec.rule);
      const WorldInfo& world = context_.world();
      const Configure grid{.topology = spec.topology, .size = spec.size.value_or(world.size)};
      if (grid.topology && (grid.topology != world.topology || grid.size != world.size)) {
        typed_grid_ = grid;
      }
    } catch (const InputError& error) {
      error_ = fmt::format("Cannot use {}. The rule is still {}.", error.what(),
                           elided(rule_name(rule_)));
    }
  }

  /// Always two lines high, so that the toggles stay under the pointer from one rule to the next.
  void draw_description() {
    const WithFont small(Font::Small);
    const float below =
        ImGui::GetCursorPosY() + 2 * ImGui::GetTextLineHeight() + ImGui::GetStyle().ItemSpacing.y;
    const RulePreset* preset = find_preset(rule_);
    widgets::paragraph(preset != nullptr
                           ? preset->description
                           : fmt::format("One of the {} family that has no name here.",
                                         family_name(family_of(rule_))),
                       ink::kDim);
    ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), below));
  }

  void draw_text() {
    if (std::exchange(text_wants_focus_, false)) compat::focus_next_field();
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(error_.empty() ? ink::kText : ink::kError));
    if (widgets::text_field("##rule", text_, "B3/S23", ImGuiInputTextFlags_AutoSelectAll)) {
      error_.clear();
    }
    ImGui::PopStyleColor();
    if (ImGui::IsItemDeactivatedAfterEdit()) apply_text();
    widgets::tooltip("Type or paste a rule, then press Enter",
                     "B36/S23\nB2-a/S12\n345/2/4\nR5,C0,M1,S34..58,B34..45,NM\nA MAP, or a "
                     "preset's name");

    if (!error_.empty()) {
      const WithFont small(Font::Small);
      widgets::paragraph(error_, ink::kError);
    }
    // A change of rule never changes the grid, so a suffix is only an offer.
    if (typed_grid_) {
      const std::string label =
          fmt::format("Make the grid a {} {}", dimensions(*typed_grid_->size),
                      typed_grid_->topology == Topology::Torus ? "torus" : "plane");
      if (widgets::button(label, widgets::Emphasis::Primary, -1)) {
        context_.simulation.apply(*std::exchange(typed_grid_, std::nullopt));
      }
    }
  }

  void draw_trials() {
    const RulePreset* preset = find_preset(rule_);
    const double density = preset != nullptr ? preset->density : context_.soup.density;
    if (widgets::button(fmt::format("{}  New soup at {:.3g}%###soup", icon::kRandom, 100 * density),
                        widgets::Emphasis::Normal, -1)) {
      context_.soup.density = density;
      context_.actions.run("world.soup");
    }
    widgets::tooltip("New soup", preset != nullptr ? "At a density where this rule comes alive."
                                                   : "At the Seeding panel's density.");
    // Their icons would leave no room for the words.
    const float half = widgets::share_of_row(2);
    const auto action = [&](std::string_view id) {
      const Action& entry = context_.actions.at(id);
      if (widgets::button(entry.label, widgets::Emphasis::Normal, half)) context_.actions.run(id);
      widgets::action_tooltip(entry);
    };
    action("rule.random");
    ImGui::SameLine();
    action("world.same_soup");
  }

  void draw_more() {
    draw_reach();
    widgets::field_label("States");
    widgets::slider("##states", draft_.states, 2, kMaxStates, "%d", ImGuiSliderFlags_Logarithmic);
    if (ImGui::IsItemDeactivatedAfterEdit()) apply(draft_);
    widgets::tooltip("States",
                     "With more than two, a cell that dies fades through the others before it can "
                     "be born again (Generations). Ctrl+click to type.");

    auto* block = std::get_if<BlockRule>(&draft_.kind);
    if (block == nullptr) return;
    bool changed = rule_editors::neighbourhood(*block);
    if (block->neighbourhood == Neighbourhood::Moore) {
      changed |= rule_editors::arrangements(*block, arranged_count_);
    }
    if (changed) apply(draft_);
  }

  void draw_reach() {
    const auto* block = std::get_if<BlockRule>(&rule_.kind);
    int far = block == nullptr ? 1 : 0;
    widgets::field_label("Cells see");
    if (widgets::segments("reach", {"3 × 3", "Further"}, far)) {
      Rule rule = rule_;
      if (block != nullptr) {
        rule.kind = to_range_rule(*block);
      } else {
        rule.kind = to_block_rule(std::get<RangeRule>(rule_.kind));
      }
      apply(rule);
    }
    widgets::tooltip("Reach", "Larger than Life rules count cells up to 500 away.");
  }

  Context& context_;
  std::mt19937_64 random_;

  Rule rule_;   // The world's, or the one on its way there.
  Rule draft_;  // The same, except while a slider is held.
  std::uint64_t awaited_call_ = 0;

  std::string text_;
  std::string error_;
  std::optional<Configure> typed_grid_;
  bool text_wants_focus_ = false;
  bool opened_ = false;
  bool opened_by_hand_ = false;
  int arranged_count_ = 3;
};

}  // namespace

std::unique_ptr<Panel> make_rule_panel(Context& context) {
  return std::make_unique<RulePanel>(context);
}

}  // namespace toruslife
