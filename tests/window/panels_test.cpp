// The panels' own controls, clicked where they lie in the tests' usual window of 1000 x 700.
#include <cstdlib>

#include "core/world/world.hpp"
#include "tests/window/fixture.hpp"

namespace toruslife::testing_support {
namespace {

constexpr Point kRuleTab{968, 157};
constexpr Point kLibraryTab{968, 215};

class Panels : public WindowTest {};

TEST_P(Panels, EscapeClosesAListAndGivesTheKeysBack) {
  constexpr Point kPresetList{800, 122};
  open({"--size", "24x20"});
  click_pixel(kRuleTab);
  click_pixel(kPresetList);
  keys({"Escape", "space"});
  EXPECT_TRUE(title_has("gen 1 "));
}

TEST_P(Panels, OneClickTakesATypedWidthAndRefillsTheGrid) {
  constexpr Point kWidthField{760, 316};
  constexpr Point kResizeAndRefill{850, 444};
  open({"--size", "24x20", "--seed", "7"});
  click_pixel(kWidthField);
  xdotool({"type", "40"});
  click_pixel(kResizeAndRefill);
  EXPECT_TRUE(shows(cells_of(World(engine(), {.size = {40, 20}, .soup = Soup{7}}).grid())));
}

TEST_P(Panels, TheLibraryShowsAGunWithNoScrolling) {
  constexpr Point kFirstGun{670, 320};
  open({"--size", "48x20", "--density", "0"});
  click_pixel(kLibraryTab);
  click_pixel(kFirstGun);
  click({24, 10});
  EXPECT_TRUE(title_has("pop 36 "));
}

TEST_P(Panels, SavingGoesIntoAClickedFolderAndKeepsTheName) {
  constexpr Point kFirstEntry{300, 184};
  create_directories(home() / "work" / "inner");
  open({"--size", "24x20"});
  keys({"ctrl+s"});
  enter(home() / "work");
  xdotool({"type", "mine.rle"});
  click_pixel(kFirstEntry);
  keys({"Return", "Return"});
  EXPECT_TRUE(eventually([&] { return exists(home() / "work" / "inner" / "mine.rle"); }));
}

class LargeDisplay : public WindowTest {
  [[nodiscard]] std::string screen_size() const override { return "3840x2160"; }
};

TEST_P(LargeDisplay, DoublesTheInterfaceIfTheDesktopNamesNoScale) {
  if (std::getenv("TORUSLIFE_TEST_DISPLAY") != nullptr) GTEST_SKIP() << "it needs its own display";
  open({"--size", "24x20", "--scale", "1"});
  const std::int64_t bars = view().canvas.y;
  open({"--size", "24x20"});
  EXPECT_EQ(view().canvas.y, 2 * bars);
}

ON_EACH_ENGINE(Panels);
ON_EACH_ENGINE(LargeDisplay);

}  // namespace
}  // namespace toruslife::testing_support
