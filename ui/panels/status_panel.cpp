#include <fmt/core.h>

#include <algorithm>

#include "ui/panel.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

constexpr float kGraphMilliseconds = 50;

void section(std::string_view title) {
  ImGui::Dummy({0, px(6)});
  widgets::heading(title);
}

class StatusPanel final : public Panel {
 public:
  explicit StatusPanel(const Context& context) : context_(context) {}

  void draw() override {
    const Snapshot& now = *context_.snapshot;
    const double cells = static_cast<double>(now.world.size.width) * now.world.size.height;
    widgets::fact("Generation", grouped(now.world.generation));
    widgets::fact("Population", grouped(now.population));
    widgets::fact("Density", fmt::format("{:.3g}%", 100 * now.population / cells));
    widgets::fact("Generations a second", abbreviated(now.generations_per_second));
    widgets::fact("Cell updates a second", abbreviated(now.generations_per_second * cells));
    widgets::tooltip("Cell updates a second",
                     "Generations a second times the size of the grid, empty space included.");
    widgets::fact("Frames a second", fmt::format("{:.0f}", context_.stats.frames_per_second));
    draw_frame_times();

    section("Engine");
    widgets::fact("Engine", now.engine.name == "cuda" ? "GPU (CUDA)" : "CPU");
    widgets::fact("Device", now.engine.device);
    widgets::fact("Display path", context_.stats.display_path);
    widgets::fact("Free memory", memory_size(now.free_memory));
    if (!now.engine.notice.empty()) widgets::paragraph(now.engine.notice, ink::kWarning);

    section("History");
    widgets::fact("Checkpoints", memory_size(now.history.checkpoint_bytes) + " of " +
                                     memory_size(now.history.checkpoint_budget));
    widgets::fact("Edits", memory_size(now.history.log_bytes));
  }

 private:
  void draw_frame_times() const {
    const auto& times = context_.stats.milliseconds;
    widgets::fact("Slowest recent frame", fmt::format("{:.1f} ms", std::ranges::max(times)));
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, packed(ink::kAccent, 0.6));
    ImGui::PlotHistogram("##frames", times.data(), times.size(), 0, nullptr, 0, kGraphMilliseconds,
                         {ImGui::GetContentRegionAvail().x, px(56)});
    ImGui::PopStyleColor();
  }

  const Context& context_;
};

}  // namespace

std::unique_ptr<Panel> make_status_panel(Context& context) {
  return std::make_unique<StatusPanel>(context);
}

}  // namespace toruslife
