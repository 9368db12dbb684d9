// Turns a region of the grid into Samples. Wrapping, clipping and bit masks depend only on a
// sample's column or only on its row, so the host works them out once, as a Lattice.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/frame.hpp"
#include "kernels/ops/grid_view.hpp"

namespace toruslife {

/// Consecutive groups of a row, and the cells of each that a sample covers, in stored order.
struct GroupRun {
  Cells mask = 0;
  std::int32_t first = 0;
  std::int32_t count = 0;
};

/// One column or row of samples.
struct SampleLine {
  std::int32_t first = 0;  // A column's first GroupRun, or a row's first grid row.
  std::int32_t count = 0;  // How many of them.
  std::int32_t cells = 0;  // Across it, with those outside a plane.
};

template <class Layout>
struct Lattice {
  std::vector<GroupRun> runs;
  std::vector<SampleLine> lines;  // The columns, then the rows.

  Lattice(const Viewport& viewport, Size size, Topology topology) {
    for (int i = 0; i < viewport.width; ++i) {
      const SampleLine span = cover(viewport, viewport.x + i, size.width, topology);
      const auto first_run = static_cast<std::int32_t>(runs.size());
      const std::int64_t end = std::int64_t{span.first} + span.count;
      add_runs(span.first, std::min(end, size.width));
      add_runs(0, end - size.width);
      lines.push_back({first_run, static_cast<std::int32_t>(runs.size()) - first_run, span.cells});
    }
    for (int j = 0; j < viewport.height; ++j) {
      lines.push_back(cover(viewport, viewport.y + j, size.height, topology));
    }
  }

 private:
  static SampleLine cover(const Viewport& viewport, std::int64_t sample, std::int64_t side,
                          Topology topology) {
    std::int64_t begin = viewport.first_cell(sample);
    std::int64_t end = viewport.first_cell(sample + 1);
    const auto cells = static_cast<std::int32_t>(std::min(end - begin, side));
    if (topology == Topology::Torus) {
      return {static_cast<std::int32_t>(wrap(begin, side)), cells, cells};
    }
    begin = std::clamp<std::int64_t>(begin, 0, side);
    end = std::clamp<std::int64_t>(end, 0, side);
    return {static_cast<std::int32_t>(begin), static_cast<std::int32_t>(end - begin), cells};
  }

  void add_runs(std::int64_t begin, std::int64_t end) {
    while (begin < end) {
      const std::int64_t group = begin / kGroupCells;
      const Cells mask = cells_between(group, begin, end);
      const std::int64_t count = ~mask == 0 ? (end - begin) / kGroupCells : 1;
      runs.push_back({Layout::encode(mask), static_cast<std::int32_t>(group),
                      static_cast<std::int32_t>(count)});
      begin = (group + count) * kGroupCells;
    }
  }
};

/// The samples that trails carry on from, and where the new top left sample is among them.
struct EarlierSamples {
  const Sample* samples = nullptr;
  std::int64_t x = 0;
  std::int64_t y = 0;
  int width = 0;
  int height = 0;
  int fade = 0;
};

/// Work space: the viewport's columns and rows.
template <class Layout>
struct SampleOp {
  GridView<Layout> grid;
  Topology topology;
  const GroupRun* runs;
  const SampleLine* columns;
  const SampleLine* rows;
  bool count_neighbours;
  EarlierSamples earlier;
  Sample* samples;
  int width;

  TORUSLIFE_SHARED void operator()(std::int64_t i, std::int64_t j) const {
    const SampleLine column = columns[i];
    const SampleLine row = rows[j];
    std::uint64_t count = 0;
    const std::int64_t before_seam = std::min<std::int64_t>(row.count, grid.height - row.first);
    for (int index = column.first; index < column.first + column.count; ++index) {
      count += count_rows(runs[index], row.first, before_seam);
      if (before_seam < row.count) count += count_rows(runs[index], 0, row.count - before_seam);
    }

    Sample sample;
    const auto area = static_cast<std::uint64_t>(column.cells) * row.cells;
    // Single precision is the same on every engine, and far cheaper than a 64-bit division.
    const float share = static_cast<float>(static_cast<std::int64_t>(255 * count)) /
                        static_cast<float>(static_cast<std::int64_t>(area));
    const int rounded_down = static_cast<int>(share);
    sample.density = rounded_down + (static_cast<float>(rounded_down) < share ? 1 : 0);
    sample.state = count != 0 ? 1 : 0;
    sample.trail = std::max(255 * sample.state, faded_trail(i, j));
    if ((grid.planes > 1 || count_neighbours) && count != 0) describe_first(column, row, sample);
    samples[j * width + i] = sample;
  }

 private:
  static constexpr int kRowsAtOnce = 8;

  template <int kRows>
  [[nodiscard]] TORUSLIFE_SHARED int count_some(const Cells* cells, std::int64_t plane_groups,
                                                Cells mask) const {
    Cells occupied[kRows];
    TORUSLIFE_UNROLL
    for (int row = 0; row < kRows; ++row) occupied[row] = cells[row * grid.groups];
    for (int plane = 1; plane < grid.planes; ++plane) {
      cells += plane_groups;
      TORUSLIFE_UNROLL
      for (int row = 0; row < kRows; ++row) occupied[row] |= cells[row * grid.groups];
    }
    int count = 0;
    TORUSLIFE_UNROLL
    for (int row = 0; row < kRows; ++row) count += count_cells(occupied[row] & mask);
    return count;
  }

  [[nodiscard]] TORUSLIFE_SHARED std::uint64_t count_rows(const GroupRun& run, std::int64_t top,
                                                          std::int64_t height) const {
    std::uint64_t count = 0;
    const std::int64_t plane_groups = grid.groups * grid.height;
    for (int group = run.first; group < run.first + run.count; ++group) {
      const Cells* cells = &grid.raw(0, group, top);
      auto left = static_cast<int>(height);
      // A GPU needs many loads in flight to reach its memory's rate.
      for (; left >= kRowsAtOnce; left -= kRowsAtOnce, cells += kRowsAtOnce * grid.groups) {
        count += count_some<kRowsAtOnce>(cells, plane_groups, run.mask);
      }
      for (; left > 0; --left, cells += grid.groups)
        count += count_some<1>(cells, plane_groups, run.mask);
    }
    return count;
  }

  [[nodiscard]] TORUSLIFE_SHARED int faded_trail(std::int64_t i, std::int64_t j) const {
    const std::int64_t x = earlier.x + i;
    const std::int64_t y = earlier.y + j;
    if (x < 0 || x >= earlier.width || y < 0 || y >= earlier.height) return 0;
    return earlier.samples[y * earlier.width + x].trail - earlier.fade;
  }

  TORUSLIFE_SHARED void describe_first(SampleLine column, SampleLine row, Sample& sample) const {
    for (int offset = 0; offset < row.count; ++offset) {
      const std::int64_t y = wrap(std::int64_t{row.first} + offset, grid.height);
      for (int index = column.first; index < column.first + column.count; ++index) {
        const GroupRun& run = runs[index];
        for (int group = run.first; group < run.first + run.count; ++group) {
          const Cells cells = grid.occupied(group, y) & run.mask;
          if (cells == 0) continue;
          describe(group, first_cell(Layout::decode(cells)), y, sample);
          return;
        }
      }
    }
  }

  TORUSLIFE_SHARED void describe(std::int64_t group, int cell, std::int64_t y,
                                 Sample& sample) const {
    int state = 0;
    for (int plane = 0; plane < grid.planes; ++plane) {
      state |= static_cast<int>(grid.load(plane, group, y) >> cell & 1) << plane;
    }
    sample.state = state;
    if (!count_neighbours) return;

    int live = state == 1 ? -1 : 0;
    for (int dy = -1; dy <= 1; ++dy) {
      Cells three = 7;
      for (int plane = 0; plane < grid.planes; ++plane) {
        const Cells bits = grid.read(plane, group * kGroupCells + cell - 1, y + dy, topology);
        three &= plane == 0 ? bits : ~bits;
      }
      live += count_cells(three);
    }
    sample.neighbours = live;
  }
};

}  // namespace toruslife
