#include <algorithm>

#include "core/analysis/population_recorder.hpp"
#include "core/formats/atomic_file.hpp"
#include "ui/panel.hpp"
#include "ui/panels/analysis_parts.hpp"
#include "ui/population_chart.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

constexpr float kChartPoints = 230;

class PopulationPanel final : public Panel {
 public:
  explicit PopulationPanel(Context& context) : context_(context) {
    context.simulation.add_observer(recorder_);
    add_setting_toggle(context, "plot.log_scale", "Log scale", "Equal heights are equal factors.");
    context.actions.add({"plot.restart",
                         Group::Unlisted,
                         "Plot from here",
                         icon::kEraser,
                         {},
                         "Forgets the curve so far, so that later changes fill the plot.",
                         [this] { recorder_->clear(); }});
    context.actions.add({.id = "plot.export",
                         .group = Group::Export,
                         .label = "Export CSV…",
                         .icon = icon::kChart,
                         .help = "Saves the population plot's points as a table.",
                         .run = [this] { export_csv(); },
                         .leaves_program = true});
  }

  void draw() override {
    const PopulationSeries points = series();
    // In a run, the recorder is a little ahead of the snapshot, which is then not in the past.
    const std::uint64_t present = context_.snapshot->running ? points.points().back().generation
                                                             : context_.world().generation;
    draw_population_chart(points, present, px(kChartPoints), is_on(context_, "plot.log_scale"));
    const auto [least, most] =
        std::ranges::minmax(points.points(), {}, &PopulationPoint::population);
    widgets::fact("Now", grouped(context_.snapshot->population));
    widgets::fact("Highest plotted", grouped(most.population));
    widgets::fact("Lowest plotted", grouped(least.population));
    widgets::action_checkbox(context_.actions, "plot.log_scale");
    const float half = widgets::share_of_row(2);
    widgets::action_button(context_.actions, "plot.restart", widgets::Emphasis::Normal, half);
    ImGui::SameLine();
    widgets::action_button(context_.actions, "plot.export", widgets::Emphasis::Normal, half);
  }

 private:
  /// The recorder passes over generations of a fast run, but the present one is always shown.
  [[nodiscard]] PopulationSeries series() const {
    PopulationSeries series = recorder_->series();
    const PopulationPoint now{context_.world().generation, context_.snapshot->population};
    if (series.points().empty() || series.points().back().generation < now.generation)
      series.record(now);
    return series;
  }

  void export_csv() {
    const auto chosen = [this, csv = series().csv()](const std::filesystem::path& path) {
      context_.simulation.run_job(
          {"Exporting", [path, csv](const World&, const Progress&) { write_atomically(path, csv); },
           [this, path] { context_.messages.info("Saved " + path.string()); }});
    };
    context_.file_chooser.ask({.title = "Export the population",
                               .saving = true,
                               .kind = "CSV",
                               .extensions = {".csv"},
                               .name = "population.csv",
                               .chosen = chosen});
  }

  Context& context_;
  std::shared_ptr<PopulationRecorder> recorder_ = std::make_shared<PopulationRecorder>();
};

}  // namespace

std::unique_ptr<Panel> make_population_panel(Context& context) {
  return std::make_unique<PopulationPanel>(context);
}

}  // namespace toruslife
