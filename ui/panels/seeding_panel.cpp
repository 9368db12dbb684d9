#include <limits>

#include "ui/panel.hpp"
#include "ui/widgets.hpp"

namespace toruslife {
namespace {

class SeedingPanel final : public Panel {
 public:
  explicit SeedingPanel(Context& context) : context_(context) {
    context.actions.add({"world.same_soup",
                         Group::New,
                         "Same soup again",
                         icon::kRefresh,
                         {"Ctrl+Shift+5"},
                         "Starts over from this seed and density, under the present rule.",
                         [this] { restart(); }});
  }

  void draw() override {
    Soup& soup = context_.soup;
    widgets::field_label("Density");
    widgets::percent_slider("##density", soup.density);
    widgets::tooltip("Density", "The share of cells that are alive in the next soup.");

    widgets::field_label("Seed");
    if (widgets::count_field("##seed", soup.seed, 0, std::numeric_limits<std::uint64_t>::max())) {
      restart();
    }
    widgets::tooltip(
        "Seed",
        "A seed, a density and a size always give the same soup. Type one to start from it.");

    const float half = widgets::share_of_row(2);
    widgets::action_button(context_.actions, "world.soup", widgets::Emphasis::Normal, half);
    ImGui::SameLine();
    widgets::action_button(context_.actions, "world.empty", widgets::Emphasis::Normal, half);
    widgets::action_button(context_.actions, "world.same_soup", widgets::Emphasis::Normal, -1);
  }

 private:
  void restart() { context_.simulation.apply(Restart{context_.soup}); }

  Context& context_;
};

}  // namespace

std::unique_ptr<Panel> make_seeding_panel(Context& context) {
  return std::make_unique<SeedingPanel>(context);
}

}  // namespace toruslife
