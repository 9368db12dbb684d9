#include "core/world/canvas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/formats/transfer.hpp"
#include "core/world/brush.hpp"
#include "core/world/plan.hpp"
#include "core/world/symmetry.hpp"

namespace toruslife {
namespace {

bool is_empty(Rect region) {
  return region.width <= 0 || region.height <= 0;
}

bool fits(Size part, Size grid) {
  return part.width <= grid.width && part.height <= grid.height;
}

}  // namespace

Grid oriented_copy(Engine& engine, const Grid& cells, Orientation orientation) {
  Grid turned = engine.make_grid(oriented(cells.size(), orientation), cells.planes());
  engine.orient(turned, cells, orientation);
  return turned;
}

Rect Canvas::cells_in(const std::optional<Rect>& region) const {
  return region_on(region.value_or(whole(grid.size())), grid.size(), topology);
}

void Canvas::stamp(const Grid& cells, Point at, Blend blend) const {
  const Rect target = cells_in(rect_at(at, cells.size()));
  if (is_empty(target)) return;
  const Rect source = rect_at({target.x - at.x, target.y - at.y}, target.size());
  engine.paste(grid, target.origin(), cells, source, blend, states);
}

void Canvas::edit(const Stroke& stroke) const {
  // The interface may not have seen a change of rule yet.
  const int state = std::clamp(stroke.state, 0, states - 1);
  std::vector<std::pair<Point, Grid>> marks;
  trace_stroke(
      stroke, std::max(state, 1), grid.size(), topology,
      [&](Point at, const Bitmap& cells) { marks.emplace_back(at, engine.upload(cells)); });
  for (const auto& [at, cells] : marks) stamp(cells, at, state == 0 ? Blend::Erase : Blend::Or);
}

void Canvas::edit(const Clear& clear) const {
  engine.fill(grid, cells_in(clear.region), {Fill::Kind::Clear});
}

void Canvas::edit(const Invert& invert) const {
  engine.fill(grid, cells_in(invert.region), {Fill::Kind::Invert});
}

void Canvas::edit(const ClearOutside& clear) const {
  // The engine wraps on a plane too, so the outside is always two rectangles.
  const Rect kept = cells_in(clear.region);
  const auto [width, height] = grid.size();
  engine.fill(grid, {kept.x + kept.width, kept.y, width - kept.width, kept.height}, {});
  engine.fill(grid, {0, kept.y + kept.height, width, height - kept.height}, {});
}

void Canvas::edit(const FillSoup& soup) const {
  const Rect region = cells_in(soup.region);
  if (is_empty(region)) return;
  if (soup.symmetry == Symmetry::None) {
    engine.fill(grid, region, {Fill::Kind::Soup, soup.soup.seed, soup.soup.density});
    return;
  }
  const Grid cells = symmetric_soup(engine, region.size(), soup.soup, soup.symmetry);
  if (cells.size() != region.size()) edit(Clear{region});
  stamp(cells,
        {region.x + (region.width - cells.size().width) / 2,
         region.y + (region.height - cells.size().height) / 2},
        Blend::Copy);
}

void Canvas::edit(const Paste& paste, const Progress& progress) const {
  const Size size = oriented(paste.pattern->size(), paste.orientation);
  if (is_empty(whole(size))) return;
  if (!fits(size, grid.size())) throw PatternTooLarge(size, grid.size());
  Grid cells = upload_pattern(engine, *paste.pattern, progress);
  if (paste.orientation != Orientation{}) cells = oriented_copy(engine, cells, paste.orientation);
  stamp(cells, paste.at, paste.blend);
}

void Canvas::transform(Rect region, Orientation orientation) const {
  region = cells_in(region);
  if (is_empty(region)) return;
  const Rect target = transformed_region(region, orientation);
  if (!fits(target.size(), grid.size())) {
    throw InputError(fmt::format("once turned, the {}x{} selection would not fit the {}x{} grid",
                                 region.width, region.height, grid.size().width,
                                 grid.size().height));
  }
  Grid cells = engine.make_grid(region.size(), grid.planes());
  engine.paste(cells, {}, grid, region, Blend::Copy, states);
  cells = oriented_copy(engine, cells, orientation);
  if (target != region) edit(Clear{region});
  stamp(cells, target.origin(), Blend::Copy);
}

}  // namespace toruslife
