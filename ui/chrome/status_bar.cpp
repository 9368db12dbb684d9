#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/rules/presets.hpp"
#include "core/rules/rule_text.hpp"
#include "ui/chrome/chrome.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

/// Its width grows in steps, so that changing figures do not shake what follows them.
void entry(std::string_view name, const std::string& value, float step_points = 1) {
  const float start = ImGui::GetCursorPosX();
  if (!name.empty()) {
    widgets::text(name, ink::kDim);
    ImGui::SameLine(0, px(5));
  }
  widgets::text(value);
  std::string widest = value;
  std::ranges::replace_if(widest, [](char c) { return c >= '0' && c <= '9'; }, '4');
  const float slack = ImGui::CalcTextSize(widest.c_str()).x - ImGui::GetItemRectSize().x;
  ImGui::SameLine(0, 0);
  const float width = ImGui::GetCursorPosX() - start + slack + px(20);
  ImGui::SameLine(start + std::ceil(width / px(step_points)) * px(step_points));
}

std::string rule_caption(const Rule& rule) {
  const RulePreset* preset = find_preset(rule);
  const std::string text = elided(rule_text(rule));
  return preset == nullptr ? text : preset->name + "  " + text;
}

std::string zoom_text(double scale) {
  return scale >= 1 ? "1:" + abbreviated(scale) : abbreviated(1 / scale) + ":1";
}

void draw_pointer(const Context& context) {
  const WorldInfo& world = context.world();
  if (const std::optional<Rect>& selection = context.editor.selection()) {
    entry("Selection", dimensions(selection->size()));
  }
  const std::optional<Point> cell = context.editor.hovered_cell();
  if (!cell) return;
  const Point on_grid{wrap(cell->x, world.size.width), wrap(cell->y, world.size.height)};
  if (world.topology == Topology::Plane && on_grid != *cell) return;
  const Point shown = to_golly(on_grid, world.size);
  entry("x, y", fmt::format("{}, {}", shown.x, shown.y));
}

void draw_engine(Context& context) {
  const Snapshot& now = *context.snapshot;
  const std::string engine =
      fmt::format("{}, {}", now.engine.name == "cuda" ? "GPU" : "CPU", context.stats.display_path);
  const std::string rates =
      fmt::format("{} gen/s     {:.0f} FPS", abbreviated(now.generations_per_second),
                  context.stats.frames_per_second);
  const float engine_width = ImGui::CalcTextSize(engine.c_str()).x;
  if (now.running && bar_right(ImGui::CalcTextSize(rates.c_str()).x + px(20) + engine_width)) {
    widgets::text(rates, ink::kDim);
  }
  if (!bar_right(engine_width)) return;
  widgets::text(engine, now.engine.notice.empty() ? ink::kDim : ink::kWarning);
  widgets::tooltip(now.engine.device, now.engine.notice);
  if (ImGui::IsItemClicked()) context.show_tab(Tab::Status);
}

}  // namespace

void draw_status_bar(Context& context, Box box) {
  const Region region("status", box, ink::kBar, {px(14), px(4)}, kFixedBar);
  const WithFont small(Font::Small);
  const WorldInfo& world = context.world();
  entry("Population", grouped(context.snapshot->population), 48);
  entry("Rule", rule_caption(world.rule));
  entry(world.topology == Topology::Torus ? "Torus" : "Plane", dimensions(world.size));
  entry("Scale", zoom_text(context.camera.scale()));
  draw_pointer(context);
  if (context.snapshot->compiling) widgets::text("Compiling the rule…", ink::kAccent);
  draw_engine(context);
}

}  // namespace toruslife
