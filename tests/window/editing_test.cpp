// The tools, through the real mouse and clipboard, and what becomes of the work afterwards.
#include <algorithm>
#include <csignal>
#include <fstream>

#include "core/formats/read.hpp"
#include "core/world/plan.hpp"
#include "core/world/world.hpp"
#include "tests/support/reference.hpp"
#include "tests/window/fixture.hpp"

namespace toruslife::testing_support {
namespace {

constexpr Size kGrid{24, 20};

Bitmap with_glider(Bitmap cells, Point corner) {
  for (const Point cell : {Point{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}) {
    cells.set(wrap(corner.x + cell.x, kGrid.width), wrap(corner.y + cell.y, kGrid.height), 1);
  }
  return cells;
}

class Editing : public WindowTest {
 protected:
  void open_empty(Words more = {}) {
    more.insert(more.end(), {"--size", "24x20", "--density", "0"});
    open(more);
  }

  Bitmap draw_glider() {
    click({6, 5});
    click({7, 6});
    drag({5, 7}, {7, 7});
    return with_glider(Bitmap(kGrid), {5, 5});
  }

  [[nodiscard]] Bitmap cells_in(const std::filesystem::path& file) const {
    const auto pattern = std::make_shared<const Pattern>(read_pattern(file));
    return cells_of(World(engine(), plan_world({}, pattern)).grid());
  }
};

TEST_P(Editing, DrawsCopiesPastesAcrossTheSeamStepsUndoesAndSaves) {
  open_empty();
  const Bitmap one = draw_glider();
  ASSERT_TRUE(shows(one));

  // By its button, after which the canvas must still get the mouse.
  click_pixel({90, 48});
  drag({5, 5}, {7, 7});
  keys({"ctrl+c", "ctrl+k", "ctrl+v"});
  point_at({23, 0});
  const View now = view();
  const Point ghost_cell = now.middle_of({23, 1});
  ASSERT_TRUE(eventually([&] {
    return canvas().at({ghost_cell.x - now.canvas.x, ghost_cell.y - now.canvas.y}).b > 200;
  }));
  click({23, 0});
  const Bitmap two = with_glider(one, {22, -1});
  ASSERT_TRUE(shows(two));

  keys({"space"});
  ASSERT_TRUE(shows(reference_step(two, conway_life(), Topology::Torus, 0, 1)));
  keys({"ctrl+z"});
  ASSERT_TRUE(shows(two));

  const std::filesystem::path file = home() / "two gliders.rle";
  keys({"ctrl+s"});
  enter(file.string());
  ASSERT_TRUE(eventually([&] { return exists(file); }));
  EXPECT_EQ(cells_in(file), two);
  ASSERT_TRUE(eventually([&] { return !title().starts_with('*'); }));
  keys({"ctrl+q"});
  EXPECT_EQ(program().wait(), 0);
}

TEST_P(Editing, DrawsUnderThePointerAtTheDesktopsScale) {
  open_empty();
  const std::int64_t bars = view().canvas.y;
  for (const int dots_per_inch : {144, 192}) {
    std::ofstream(home() / ".Xdefaults") << "Xft.dpi: " << dots_per_inch << '\n';
    open_empty({"--window", "1280x900"});
    EXPECT_EQ(view().canvas.y, bars * dots_per_inch / 96);
    EXPECT_TRUE(shows(draw_glider())) << dots_per_inch;
    program().stop(SIGTERM);
    std::filesystem::remove_all(home() / "state");
  }
}

TEST_P(Editing, AsksBeforeQuittingAndOffersTheWorkBackAfterAKill) {
  open_empty();
  const Bitmap glider = draw_glider();
  ASSERT_TRUE(shows(glider));
  keys({"ctrl+q"});
  ASSERT_TRUE(log_has("asked: "));
  keys({"Escape"});
  ASSERT_TRUE(shows(glider));

  ASSERT_TRUE(eventually([&] {
    std::error_code absent;
    const std::filesystem::recursive_directory_iterator files(home() / "state", absent);
    return std::any_of(begin(files), end(files), [&](const auto& file) {
      try {
        return file.path().extension() == ".gz" && cells_in(file.path()) == glider;
      } catch (const Error&) {  // It is being replaced.
        return false;
      }
    });
  }));
  program().stop(SIGKILL);

  open({"--size", "24x20"});
  ASSERT_TRUE(log_has("asked: "));
  keys({"Return"});
  EXPECT_TRUE(title_has("pop 5 "));
  keys({"g"});
  EXPECT_TRUE(shows(glider));
}

TEST_P(Editing, KeepsTheThemeForTheNextLaunch) {
  open_empty();
  keys({"c", "ctrl+q"});
  ASSERT_EQ(program().wait(), 0);
  open_empty();
  const View now = view();
  const Point cell = now.middle_of({3, 3});
  EXPECT_TRUE(eventually([&] {
    return canvas().at({cell.x - now.canvas.x, cell.y - now.canvas.y}) == themes()[1].background;
  }));
}

ON_EACH_ENGINE(Editing);

}  // namespace
}  // namespace toruslife::testing_support
