#include "core/world/symmetry.hpp"

#include <algorithm>
#include <initializer_list>

#include "core/world/canvas.hpp"

namespace toruslife {
namespace {

constexpr Orientation kHalfTurn{.flip_x = true, .flip_y = true};

/// Replaces these parts of `cells` with the same parts of their oriented image.
void copy_image(Engine& engine, Grid& cells, Orientation orientation,
                std::initializer_list<Rect> parts) {
  const Grid image = oriented_copy(engine, cells, orientation);
  for (const Rect part : parts) engine.paste(cells, part.origin(), image, part, Blend::Copy, 2);
}

/// A square whose cells below the diagonal are alive. Each round doubles the finished triangle.
Grid lower_triangle(Engine& engine, std::int64_t side) {
  Grid triangle = engine.make_grid({1, 1}, 1);
  for (std::int64_t done = 1; done < side; done *= 2) {
    const std::int64_t more = std::min(done, side - done);
    Grid larger = engine.make_grid({done + more, done + more}, 1);
    engine.paste(larger, {}, triangle, {0, 0, done, done}, Blend::Copy, 2);
    engine.paste(larger, {done, done}, triangle, {0, 0, more, more}, Blend::Copy, 2);
    engine.fill(larger, {0, done, done, more}, {Fill::Kind::Invert});
    triangle = std::move(larger);
  }
  return triangle;
}

void mirror_diagonal(Engine& engine, Grid& cells) {
  const Rect all = whole(cells.size());
  engine.paste(cells, {}, lower_triangle(engine, all.width), all, Blend::Erase, 2);
  engine.paste(cells, {}, oriented_copy(engine, cells, kTranspose), all, Blend::Or, 2);
}

}  // namespace

Grid symmetric_soup(Engine& engine, Size size, Soup soup, Symmetry symmetry) {
  using enum Symmetry;
  if (symmetry == QuarterTurn || symmetry == Diagonal || symmetry == Full) {
    size.width = size.height = std::min(size.width, size.height);
  }
  Grid cells = engine.make_grid(size, 1);
  engine.fill(cells, whole(size), {Fill::Kind::Soup, soup.seed, soup.density});

  // An odd side's middle line belongs to neither half.
  const Size half{size.width / 2, size.height / 2};
  const Rect right{size.width - half.width, 0, half.width, size.height};
  const Rect bottom{0, size.height - half.height, size.width, half.height};
  if (symmetry == Diagonal || symmetry == Full) mirror_diagonal(engine, cells);
  const bool both = symmetry == BothAxes || symmetry == Full;
  if (both || symmetry == LeftRight) copy_image(engine, cells, kFlipX, {right});
  if (both || symmetry == TopBottom) copy_image(engine, cells, kFlipY, {bottom});
  if (symmetry == QuarterTurn) {
    copy_image(engine, cells, kRotateClockwise, {{half.width, 0, right.x, half.height}});
  }
  if (symmetry == QuarterTurn || symmetry == HalfTurn) {
    const Rect middle_row{right.x, half.height, half.width, size.height % 2};
    copy_image(engine, cells, kHalfTurn, {bottom, middle_row});
  }
  return cells;
}

}  // namespace toruslife
