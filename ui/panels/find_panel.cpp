#include <fmt/core.h>

#include "core/analysis/find.hpp"
#include "core/formats/read.hpp"
#include "ui/canvas_painter.hpp"
#include "ui/panel.hpp"
#include "ui/panels/analysis_parts.hpp"
#include "ui/thumbnail.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

constexpr float kThumbnailPoints = 56;
constexpr std::size_t kRowsShown = 7;

struct Sought {
  std::string name;
  Bitmap cells;
};

/// One search, filled in on the simulation's thread.
struct Outcome {
  Sought sought;
  Thumbnail thumbnail;
  FindResult found;
  Reading reading;
};

Colour colour_of(const Sighting& sighting) {
  return sighting.squared_distance == 0 ? ink::kAccent : ink::kWarning;
}

class FindPanel final : public Panel {
 public:
  explicit FindPanel(Context& context) : context_(context) {
    Actions& actions = context.actions;
    actions.add(
        {"find.selection",
         Group::Analysis,
         "Find selection",
         icon::kSearch,
         {"Ctrl+F"},
         "Pauses, and ranks every place on the grid by how near it is to the selected cells.",
         [this] { find_selection(); },
         [this] { return context_.editor.selection().has_value(); }});
    actions.add({.id = "find.file",
                 .group = Group::Analysis,
                 .label = "Find from file…",
                 .icon = icon::kOpen,
                 .help = "Looks for the pattern in a file.",
                 .run = [this] { ask_for_file(); },
                 .leaves_program = true});
    actions.add({"find.again",
                 Group::Unlisted,
                 "Find again",
                 icon::kRefresh,
                 {},
                 "Looks for this pattern in the world as it is now.",
                 [this] { find_again(); },
                 [this] { return outcome_ != nullptr; }});
    for (const int by : {1, -1}) {
      actions.add({.id = by > 0 ? "find.next" : "find.previous",
                   .group = Group::Analysis,
                   .label = by > 0 ? "Next match" : "Previous match",
                   .keys = {by > 0 ? "F6" : "Shift+F6"},
                   .run = [this, by] { move_on(by); },
                   .enabled = [this] { return !sightings().empty(); },
                   .repeats = true});
    }
    const auto changed = [this] { context_.actions.run("find.again"); };
    add_setting_toggle(context, "find.all_orientations", "All orientations",
                       "Also looks for the pattern rotated and reflected.", changed);
    add_setting_toggle(context, "find.dead_border", "Dead border",
                       "Also compares a ring of dead cells round the pattern's box.", changed);
  }

  void draw() override {
    if (std::exchange(wants_to_be_seen_, false)) ImGui::SetScrollY(0);
    const Actions& actions = context_.actions;
    const float half = widgets::share_of_row(2);
    widgets::action_button(
        actions, "find.selection",
        context_.editor.selection() ? widgets::Emphasis::Primary : widgets::Emphasis::Normal, half);
    ImGui::SameLine();
    widgets::action_button(actions, "find.file", widgets::Emphasis::Normal, half);
    const float second_column = ImGui::GetCursorPosX() + half + ImGui::GetStyle().ItemSpacing.x;
    widgets::action_checkbox(actions, "find.all_orientations");
    ImGui::SameLine(second_column);
    widgets::action_checkbox(actions, "find.dead_border");

    if (outcome_ == nullptr) {
      widgets::hint(
          "Select some cells (F4) or choose a file, to list their exact and near matches.");
      return;
    }
    draw_summary();
    if (sightings().empty()) return;
    draw_list();
    widgets::field_label("List up to");
    if (widgets::count_field("##top", top_, 1, kMaxMatches)) find_again();
    widgets::tooltip("List up to", "Near matches come after all the exact ones.");
  }

  void draw_overlay(const CanvasPainter& canvas) override {
    if (!chosen_ || sightings().empty() || context_.preferences.tab != Tab::Find) return;
    highlight(canvas, sightings()[*chosen_].box, colour_of(sightings()[*chosen_]));
  }

 private:
  using Source = std::function<Sought(const World&, const Progress&)>;

  /// None once the grid has another size, as the positions then mean nothing.
  [[nodiscard]] std::span<const Sighting> sightings() const {
    if (outcome_ == nullptr || outcome_->reading.grid != context_.world().size) return {};
    return outcome_->found.nearest;
  }

  void find_selection() {
    find([selection = *context_.editor.selection()](const World& world, const Progress&) {
      const Rect region = region_on(selection, world.size(), world.topology());
      check_findable(region.size());
      return Sought{"Selection", world.engine().download(world.grid(), region)};
    });
  }

  void ask_for_file() {
    const auto chosen = [this](const std::filesystem::path& path) {
      find([path](const World&, const Progress& progress) {
        return Sought{path.filename().string(), cells_to_find(read_pattern(path, progress))};
      });
    };
    context_.file_chooser.ask(open_pattern_request("Find a pattern", chosen));
  }

  void find_again() {
    find([last = outcome_](const World&, const Progress&) { return last->sought; });
  }

  void find(Source source) {
    const FindOptions options{is_on(context_, "find.all_orientations"),
                              is_on(context_, "find.dead_border"), top_};
    const auto outcome = std::make_shared<Outcome>();
    const auto work = [=, source = std::move(source)](const World& world,
                                                      const Progress& progress) {
      outcome->sought = source(world, progress);
      const Bitmap& cells = outcome->sought.cells;
      outcome->thumbnail = Thumbnail(cells, std::max(world.rule().states, 1 << cells.planes()));
      outcome->reading = read_world(world, [&] {
        outcome->found =
            find_pattern(world.engine(), world.grid(), world.topology(), cells, options, progress);
      });
    };
    context_.playback.set_running(false);
    context_.show_tab(Tab::Find);
    context_.simulation.run_job({"Finding", work, [this, outcome] {
                                   outcome_ = outcome;
                                   chosen_.reset();
                                   wants_to_be_seen_ = scroll_to_chosen_ = true;
                                 }});
  }

  void choose(std::size_t index) {
    chosen_ = index;
    context_.camera.fly_to(sightings()[index].box);
  }

  void move_on(int by) {
    const std::int64_t from = chosen_ ? static_cast<std::int64_t>(*chosen_) : by > 0 ? -1 : 0;
    choose(wrap(from + by, std::ssize(sightings())));
    wants_to_be_seen_ = scroll_to_chosen_ = true;
    context_.show_tab(Tab::Find);
  }

  void draw_summary() const {
    const std::uint64_t exact = outcome_->found.exact;
    ImGui::Spacing();
    outcome_->thumbnail.draw(px(kThumbnailPoints), context_.theme());
    ImGui::SameLine();
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(3)});
    widgets::heading(exact == 0
                         ? "No exact match"
                         : fmt::format("{} exact match{}", grouped(exact), exact == 1 ? "" : "es"));
    widgets::hint(elided(outcome_->sought.name) + ", " + dimensions(outcome_->sought.cells.size()));
    draw_reading(outcome_->reading, context_);
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    if (!outcome_->reading.is_current(*context_.snapshot)) {
      widgets::action_button(context_.actions, "find.again", widgets::Emphasis::Normal, -1);
    }
  }

  void draw_list() {
    {
      const WithFont small(Font::Small);
      widgets::text("Top left cell: click to fly there", ink::kDim);
      widgets::text_on_right("Distance", ink::kDim);
      widgets::tooltip("Distance",
                       "With two states, the square root of the number of cells that differ.");
    }
    const float row = ImGui::GetTextLineHeightWithSpacing();
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(ink::kBar));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(8), px(6)});
    compat::begin_child("matches", {0, row * std::min(sightings().size(), kRowsShown) + px(6)},
                        true);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (std::exchange(scroll_to_chosen_, false)) {
      ImGui::SetScrollY(std::max(0.0F, row * chosen_.value_or(0) - row * (kRowsShown - 1) / 2));
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(sightings().size()), row);
    while (clipper.Step()) {
      for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) draw_row(index);
    }
    ImGui::EndChild();
  }

  void draw_row(std::size_t index) {
    const Sighting& sighting = sightings()[index];
    const Point at = to_golly(sighting.box.origin(), outcome_->reading.grid);
    const std::string label = fmt::format("{}, {}##{}", at.x, at.y, index);
    if (ImGui::Selectable(label.c_str(), chosen_ == index)) choose(index);
    widgets::text_on_right(
        sighting.squared_distance == 0 ? "exact" : fmt::format("{:.2f}", sighting.distance()),
        colour_of(sighting));
  }

  Context& context_;
  std::uint64_t top_ = 1000;
  std::shared_ptr<const Outcome> outcome_;
  std::optional<std::size_t> chosen_;
  bool wants_to_be_seen_ = false;
  bool scroll_to_chosen_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_find_panel(Context& context) {
  return std::make_unique<FindPanel>(context);
}

}  // namespace toruslife
