// Running, stepping, rules and the view, through real keys, judged by the title and the pixels.
#include <algorithm>
#include <fstream>

#include "core/rules/rule_text.hpp"
#include "core/world/world.hpp"
#include "tests/support/reference.hpp"
#include "tests/window/fixture.hpp"

namespace toruslife::testing_support {
namespace {

class Playback : public WindowTest {
 protected:
  Bitmap open_soup(Words more = {}) {
    more.insert(more.end(), {"--size", "40x30", "--seed", "7"});
    open(more);
    return cells_of(World(engine(), {.size = {40, 30}, .soup = Soup{7}}).grid());
  }
};

Bitmap life(const Bitmap& cells, std::uint64_t generations) {
  return reference_step(cells, conway_life(), Topology::Torus, 0, generations);
}

TEST_P(Playback, StepsRunsPausesAndGoesBack) {
  const Bitmap soup = open_soup();
  ASSERT_TRUE(shows(soup));
  keys({"space", "n", "Tab", "BackSpace"});
  ASSERT_TRUE(title_has("gen 11 - pop " + std::to_string(life(soup, 11).population()) + " "));
  ASSERT_TRUE(shows(life(soup, 11)));

  keys({"Return"});
  ASSERT_TRUE(eventually([&] { return generation() > 20; }));
  keys({"p"});
  ASSERT_TRUE(title_has("paused"));
  ASSERT_TRUE(shows(life(soup, generation())));

  keys({"r"});
  ASSERT_TRUE(title_has("gen 0 "));
  ASSERT_TRUE(shows(soup));
}

TEST_P(Playback, TakesATypedRuleAndFiresNoShortcutMeanwhile) {
  const Bitmap soup = open_soup();
  keys({"ctrl+l"});
  enter("B2-a/S12n3y");  // As shortcuts, these would step, slow down and flip.
  ASSERT_TRUE(title_has(" B2-a/S12n3y "));
  ASSERT_TRUE(shows(soup));
  keys({"space"});
  ASSERT_TRUE(shows(reference_step(soup, parse_rule("B2-a/S12n3y").rule, Topology::Torus, 0, 1)));
}

TEST_P(Playback, GoesToATypedGeneration) {
  const Bitmap soup = open_soup();
  for (const std::uint64_t target : {300, 42}) {
    keys({"ctrl+g"});
    enter(std::to_string(target));
    ASSERT_TRUE(title_has("gen " + std::to_string(target) + " "));
    ASSERT_TRUE(shows(life(soup, target)));
  }
}

TEST_P(Playback, SpaceAfterAClickOnAButtonSteps) {
  const Bitmap soup = open_soup();
  const Rect canvas = view().canvas;
  click_pixel({115, canvas.y + canvas.height + 22});
  ASSERT_TRUE(eventually([&] { return generation() > 0; }));
  keys({"Escape"});
  ASSERT_TRUE(title_has("paused"));
  const std::uint64_t paused_at = generation();
  keys({"space"});
  ASSERT_TRUE(title_has("gen " + std::to_string(paused_at + 1) + " "));
  ASSERT_TRUE(shows(life(soup, paused_at + 1)));
  EXPECT_TRUE(title_has("paused"));
}

TEST_P(Playback, ZoomsAtThePointerAndFitsAgain) {
  const Bitmap soup = open_soup();
  const View whole_grid = view();
  point_at({7, 9});
  xdotool({"click", "--repeat", "2", "--delay", "1", "4"});
  ASSERT_TRUE(eventually([&] { return view().scale > 1.99 * whole_grid.scale; }));
  EXPECT_NEAR(view().middle_of({7, 9}).x, whole_grid.middle_of({7, 9}).x, 3);
  EXPECT_NEAR(view().middle_of({7, 9}).y, whole_grid.middle_of({7, 9}).y, 3);
  keys({"f"});
  ASSERT_TRUE(eventually([&] { return view().scale == whole_grid.scale; }));
  EXPECT_TRUE(shows(soup));
}

TEST_P(Playback, ShowsOneGliderOnAHugeGrid) {
  std::ofstream(home() / "glider.rle") << "x = 3, y = 3\nbo$2bo$3o!\n";
  open({home() / "glider.rle", "--size", "32768x32768"});
  ASSERT_TRUE(eventually([&] { return view().scale >= 8; }));
  keys({"g"});
  ASSERT_TRUE(eventually([&] { return view().scale < 0.1; }));
  const auto bright = [](Colour colour) { return colour.g > 200; };
  EXPECT_TRUE(eventually([&] {
    const auto count = std::ranges::count_if(canvas().pixels, bright);
    return count >= 4 && count < 30;
  }));
}

TEST_P(Playback, InteropAndTheHostCopyGiveEqualPixels) {
  if (GetParam() != "cuda") GTEST_SKIP() << "only the CUDA engine has interop";
  for (const char* size : {"40x30", "5000x3001"}) {
    const Words world{"--size", size, "--seed", "7", "--rule", "345/2/4"};
    const auto picture = [&](Words arguments, const std::string& path) {
      arguments.append_range(world);
      open(arguments);
      keys({"Tab"});
      EXPECT_TRUE(title_has("gen 10 "));
      EXPECT_TRUE(log_has("display path: " + path));
      return still_canvas();
    };
    const Screenshot copied = picture({"--host-copy"}, "host copy");
    EXPECT_NE(std::ranges::count(copied.pixels, copied.pixels.front()), std::ssize(copied.pixels));
    EXPECT_TRUE(picture({}, "CUDA-GL interop") == copied) << size;
  }
}

ON_EACH_ENGINE(Playback);

}  // namespace
}  // namespace toruslife::testing_support
