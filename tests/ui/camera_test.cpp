#include "render/camera.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "tests/support/dice.hpp"

namespace toruslife {
namespace {

Camera camera_on(Size grid, Topology topology = Topology::Torus, Size canvas = {800, 600}) {
  Camera camera;
  camera.set_canvas(canvas);
  camera.set_grid(grid, topology);
  return camera;
}

bool shows_all_of(const Camera& camera, Rect cells) {
  cells = camera.nearest_repeat(cells);
  const Pixel low = camera.pixel_of(cells.origin());
  const Pixel high = camera.pixel_of({cells.x + cells.width, cells.y + cells.height});
  return low.x >= 0 && low.y >= 0 && high.x <= camera.canvas().width &&
         high.y <= camera.canvas().height;
}

TEST(Camera, StartsOnTheWholeGridAndKeepsItThroughResizes) {
  for (const Size grid :
       {Size{1, 1}, Size{33, 17}, Size{1024, 1024}, Size{262144, 262144}, Size{kMaxSide, 1}}) {
    Camera camera = camera_on(grid);
    EXPECT_TRUE(shows_all_of(camera, whole(grid))) << grid.width;
    camera.set_canvas({300, 1000});
    EXPECT_TRUE(shows_all_of(camera, whole(grid))) << grid.width;
  }
}

TEST(Camera, ZoomKeepsTheCellUnderThePointerAllTheWay) {
  Camera camera = camera_on({4096, 4096});
  camera.zoom(16, camera.middle());
  camera.finish_moving();
  const Pixel pointer{123.5, 456.5};
  const Point cell = camera.cell_at(pointer);
  camera.zoom(8, pointer);
  for (int frame = 0; camera.moving(); ++frame) {
    ASSERT_LT(frame, 60);
    camera.advance(1.0 / 60);
    EXPECT_LE(std::abs(camera.cell_at(pointer).x - cell.x), 1);
    EXPECT_LE(std::abs(camera.cell_at(pointer).y - cell.y), 1);
  }
}

TEST(Camera, ReachesSingleCellsOnTheLargestGrid) {
  Camera camera = camera_on({kMaxSide, kMaxSide});
  const Rect last{kMaxSide - 1, kMaxSide - 1, 1, 1};
  camera.fly_to(last);
  camera.finish_moving();
  EXPECT_GE(camera.scale(), 16);
  EXPECT_EQ(camera.cell_at(camera.middle()), camera.nearest_repeat(last).origin());
}

TEST(Camera, PansAcrossATorusSeamButNotOffAPlane) {
  Camera torus = camera_on({100, 100});
  Camera plane = camera_on({100, 100}, Topology::Plane);
  for (Camera* camera : {&torus, &plane}) camera->drag({-300 * camera->scale(), 0});
  EXPECT_EQ(torus.cell_at(torus.middle()).x, 350);
  EXPECT_EQ(torus.nearest_repeat({40, 40, 5, 5}).x, 340);
  EXPECT_EQ(plane.cell_at(plane.middle()).x, 100);
}

TEST(Camera, SamplesCoverTheCanvasAndAreNoMoreThanItsPixels) {
  testing_support::Dice dice(1);
  for (int round = 0; round < 2000; ++round) {
    const Size canvas{dice.between(0, 2000), dice.between(0, 1200)};
    Camera camera =
        camera_on({dice.between(1, 300000), dice.between(1, 300000)}, dice.topology(), canvas);
    camera.zoom(std::exp2(dice.between(-20, 160) / 10.0), {10, 20});
    camera.finish_moving();
    camera.drag({static_cast<double>(dice.between(-9000, 9000)), 77});

    const Viewport view = camera.viewport();
    const Point first = camera.cell_at({0.5, 0.5});
    const Point last = camera.cell_at({camera.canvas().width - 0.5, camera.canvas().height - 0.5});
    ASSERT_LE(view.first_cell(view.x), first.x);
    ASSERT_LE(view.first_cell(view.y), first.y);
    ASSERT_GE(view.first_cell(view.x + view.width) + (view.pitch > Viewport::kOneCell), last.x + 1);
    ASSERT_GE(view.first_cell(view.y + view.height) + (view.pitch > Viewport::kOneCell),
              last.y + 1);
    ASSERT_LE(view.width, camera.canvas().width + 1);
    ASSERT_LE(view.height, camera.canvas().height + 1);
  }
}

TEST(Camera, FitsASmallPatternCloselyAndASoupAsTheGrid) {
  Camera camera = camera_on({1024, 1024});
  const double whole_grid = camera.scale();
  const Rect gun{500, 500, 36, 9};
  camera.fit_cells(gun);
  camera.finish_moving();
  EXPECT_TRUE(shows_all_of(camera, gun));
  EXPECT_GE(camera.scale(), 8);
  camera.fit_cells(whole({1024, 1024}));
  camera.finish_moving();
  EXPECT_EQ(camera.scale(), whole_grid);
}

}  // namespace
}  // namespace toruslife
