#pragma once

#include "core/analysis/population_series.hpp"

namespace toruslife {

/// An ImGui item across the panel, with axes, and the nearest point's values under the pointer.
/// A line marks the `present` generation if the series, which is not empty, goes on after it.
void draw_population_chart(const PopulationSeries& series, std::uint64_t present, float height,
                           bool logarithmic);

}  // namespace toruslife
