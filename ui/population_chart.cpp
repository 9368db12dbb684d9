#include "ui/population_chart.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/analysis/axis.hpp"
#include "ui/widgets.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

constexpr int kParts = 5;

float width_of(const Axis::Tick& tick) {
  return ImGui::CalcTextSize(tick.label.c_str()).x;
}

/// The box within the axes, on the screen.
struct Chart {
  Axis x;
  Axis y;
  ImVec2 min;
  ImVec2 max;

  [[nodiscard]] ImVec2 place(PopulationPoint point) const {
    return {std::lerp(min.x, max.x, static_cast<float>(x.share_of(point.generation))),
            std::lerp(max.y, min.y, static_cast<float>(y.share_of(point.population)))};
  }

  void mark(ImDrawList& list, std::uint64_t generation, Colour colour) const {
    const float at = std::round(place({generation, 0}).x);
    list.AddLine({at, min.y}, {at, max.y}, packed(colour), px(1));
  }
};

void draw_axes(ImDrawList& list, const Chart& chart) {
  for (const Axis::Tick& tick : chart.y.ticks) {
    const float y = std::round(chart.place({0, tick.value}).y);
    list.AddLine({chart.min.x, y}, {chart.max.x, y}, packed(ink::kLine), px(1));
    list.AddText({chart.min.x - px(6) - width_of(tick), y - ImGui::GetFontSize() / 2},
                 packed(ink::kDim), tick.label.c_str());
  }
  float taken = 0;  // Labels that would overlap are left out.
  for (const Axis::Tick& tick : chart.x.ticks) {
    const float x = std::round(chart.place({tick.value, 0}).x);
    chart.mark(list, tick.value, ink::kLine);
    const float left = std::min(x - width_of(tick) / 2, chart.max.x - width_of(tick));
    if (left < taken) continue;
    list.AddText({left, chart.max.y + px(5)}, packed(ink::kDim), tick.label.c_str());
    taken = left + width_of(tick) + px(8);
  }
}

void draw_curve(ImDrawList& list, const Chart& chart, std::span<const PopulationPoint> points) {
  // Each column of pixels is one upright stroke, from the lowest to the highest that the curve gets
  // in it. A polyline of so many sharp turns would come out ragged.
  const float pixel = std::max(1.0F, std::floor(px(1)));
  const float half_line = px(0.75F);
  ImVec2 from = chart.place(points.front());
  std::size_t next = 0;
  for (float left = from.x; next < points.size(); left += pixel) {
    float top = from.y;
    float bottom = from.y;
    for (bool within = true; within && next < points.size(); next += within ? 1 : 0) {
      const ImVec2 to = chart.place(points[next]);
      const float right = left + pixel;
      within = to.x < right;
      from =
          within ? to : ImVec2{right, std::lerp(from.y, to.y, (right - from.x) / (to.x - from.x))};
      top = std::min(top, from.y);
      bottom = std::max(bottom, from.y);
    }
    list.AddRectFilled({left, bottom}, {left + pixel, chart.max.y}, packed(ink::kAccent, 0.12));
    list.AddRectFilled({left, top - half_line}, {left + pixel, bottom + half_line},
                       packed(ink::kAccent));
  }
  list.AddCircleFilled(from, px(2.5F), packed(ink::kAccent));
}

void draw_hover(ImDrawList& list, const Chart& chart, const PopulationSeries& series) {
  const double share =
      std::clamp((ImGui::GetMousePos().x - chart.min.x) / (chart.max.x - chart.min.x), 0.0F, 1.0F);
  const PopulationPoint point = series.nearest(
      chart.x.low + std::llround(share * static_cast<double>(chart.x.high - chart.x.low)));
  chart.mark(list, point.generation, ink::kDim);
  list.AddCircleFilled(chart.place(point), px(3.5F), packed(ink::kText));
  widgets::tooltip("Population " + grouped(point.population),
                   "Generation " + grouped(point.generation));
}

}  // namespace

void draw_population_chart(const PopulationSeries& series, std::uint64_t present, float height,
                           bool logarithmic) {
  const std::span<const PopulationPoint> points = series.points();
  const auto [least, most] = std::ranges::minmax(points, {}, &PopulationPoint::population);
  Chart chart{tight_axis(points.front().generation, points.back().generation, kParts),
              (logarithmic ? log_axis : round_axis)(least.population, most.population, kParts)};

  const WithFont small(Font::Small);
  float labels = 0;
  for (const Axis::Tick& tick : chart.y.ticks) labels = std::max(labels, width_of(tick));
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, height});
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  const float line = ImGui::GetFontSize();
  chart.min = {std::round(min.x + labels + px(6)), std::round(min.y + line / 2)};
  chart.max = {std::round(max.x - px(3)), std::round(max.y - 2 * line - px(6))};
  if (chart.max.x <= chart.min.x) return;

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(chart.min, chart.max, packed(ink::kBar));
  draw_axes(list, chart);
  const char* title = "generation";
  list.AddText({(chart.min.x + chart.max.x - ImGui::CalcTextSize(title).x) / 2, max.y - line},
               packed(ink::kDim), title);
  draw_curve(list, chart, points);
  if (present < points.back().generation) {
    chart.mark(list, present, ink::kWarning);
  }
  if (ImGui::IsItemHovered()) draw_hover(list, chart, series);
}

}  // namespace toruslife
