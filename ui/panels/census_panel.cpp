#include <fmt/core.h>

#include <map>

#include "core/analysis/census.hpp"
#include "ui/panel.hpp"
#include "ui/panels/analysis_parts.hpp"
#include "ui/thumbnail.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

constexpr float kRowPoints = 36;

/// Filled in on the simulation's thread.
struct Outcome {
  Census census;
  Reading reading;
};

class CensusPanel final : public Panel {
 public:
  explicit CensusPanel(Context& context) : context_(context) {
    context.actions.add({"census.take",
                         Group::Analysis,
                         "Take a census",
                         icon::kList,
                         {"Ctrl+Shift+F"},
                         "Counts Life's commonest objects, in every phase and orientation.",
                         [this] { take(); }});
    for (const LifeObject& object : life_objects()) {
      thumbnails_[&object] = Thumbnail(bitmap_of(object.forms.front()));
    }
  }

  void draw() override {
    widgets::action_button(context_.actions, "census.take", widgets::Emphasis::Normal, -1);
    if (outcome_ == nullptr) {
      widgets::hint(
          "Counts the blocks, blinkers, gliders and other common objects that a soup leaves.");
      return;
    }
    if (std::exchange(wants_to_be_seen_, false)) ImGui::SetScrollHereY(0.15F);
    const Census& census = outcome_->census;
    draw_reading(outcome_->reading, context_);
    widgets::fact("Live cells not accounted for",
                  fmt::format("{:.3g}%", 100 * census.unaccounted_share()));
    widgets::tooltip(
        fmt::format("{} of {} live cells", grouped(census.unaccounted), grouped(census.population)),
        "They are in rarer objects, in objects that touch, or still active.");
    if (census.entries.front().count == 0)
      widgets::hint("None of the known objects stands alone here.");

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(3)});
    for (const CensusEntry& entry : census.entries) {
      if (entry.count > 0) draw_row(entry, census);
    }
    ImGui::PopStyleVar();
  }

  void draw_overlay(const CanvasPainter& canvas) override {
    if (shown_ && context_.preferences.tab == Tab::Find &&
        shown_at_.is_current(*context_.snapshot)) {
      highlight(canvas, *shown_, ink::kAccent);
    }
  }

 private:
  void take() {
    const auto outcome = std::make_shared<Outcome>();
    const auto work = [outcome](const World& world, const Progress& progress) {
      outcome->reading = read_world(world, [&] {
        outcome->census =
            take_census(world.engine(), world.grid(), world.topology(), world.rule(), progress);
      });
    };
    context_.show_tab(Tab::Find);
    context_.simulation.run_job({"Taking a census", work, [this, outcome] {
                                   outcome_ = outcome;
                                   wants_to_be_seen_ = true;
                                 }});
  }

  /// Each call for one object goes on to its next copy.
  void visit(const LifeObject& object) {
    visits_ = visited_ == &object ? visits_ % kMaxMatches + 1 : 1;
    visited_ = &object;
    const auto boxes = std::make_shared<std::vector<Rect>>();
    const auto reading = std::make_shared<Reading>();
    const auto work = [=, &object, visits = visits_](const World& world, const Progress& progress) {
      *reading = read_world(world, [&] {
        *boxes =
            locate_object(world.engine(), world.grid(), world.topology(), object, visits, progress);
      });
    };
    const auto done = [=, this, &object, visits = visits_] {
      if (boxes->empty()) {
        context_.messages.info(fmt::format("There is no {} now.", object.name));
        return;
      }
      shown_ = (*boxes)[(visits - 1) % boxes->size()];
      shown_at_ = *reading;
      context_.camera.fly_to(*shown_);
    };
    context_.playback.set_running(false);
    context_.simulation.run_job({"Finding", work, done});
  }

  /// A picture, then the name and the count above a bar.
  void draw_row(const CensusEntry& entry, const Census& census) {
    const std::string name(entry.object->name);
    const float side = px(kRowPoints);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float left = at.x + side + px(10);
    const float right = at.x + ImGui::GetContentRegionAvail().x - px(4);
    if (ImGui::Selectable(("##" + name).c_str(), false, 0, {0, side})) visit(*entry.object);
    widgets::tooltip(
        fmt::format("{}: {:.3g}% of the live cells", name, 100.0 * entry.cells / census.population),
        "Click to fly to one, and again for the next.");

    thumbnails_.at(entry.object).draw_in(at, {at.x + side, at.y + side}, context_.theme());
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const std::string count = grouped(entry.count);
    const float line = at.y + px(4);
    list.AddText({left, line}, packed(ink::kText), name.c_str());
    list.AddText({right - ImGui::CalcTextSize(count.c_str()).x, line}, packed(ink::kText),
                 count.c_str());
    const float share = static_cast<float>(entry.count) / census.entries.front().count;
    const float bottom = at.y + side - px(6);
    list.AddRectFilled({left, bottom - px(3)}, {right, bottom}, packed(ink::kField));
    list.AddRectFilled({left, bottom - px(3)},
                       {left + std::max(px(1), share * (right - left)), bottom},
                       packed(ink::kAccent));
  }

  Context& context_;
  std::map<const LifeObject*, Thumbnail> thumbnails_;
  std::shared_ptr<const Outcome> outcome_;
  bool wants_to_be_seen_ = false;

  const LifeObject* visited_ = nullptr;
  std::size_t visits_ = 0;
  std::optional<Rect> shown_;
  Reading shown_at_;
};

}  // namespace

std::unique_ptr<Panel> make_census_panel(Context& context) {
  return std::make_unique<CensusPanel>(context);
}

}  // namespace toruslife
