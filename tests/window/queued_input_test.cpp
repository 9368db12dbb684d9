// Keys and clicks that pile up during a slow frame act as they would have one by one.
#include <csignal>
#include <functional>

#include "tests/window/fixture.hpp"

namespace toruslife::testing_support {
namespace {

class QueuedInput : public WindowTest {
 protected:
  /// The program finds all that `work` sends waiting for it at once.
  void while_stalled(const std::function<void()>& work) {
    ASSERT_EQ(kill(program().pid(), SIGSTOP), 0);
    work();
    ASSERT_EQ(kill(program().pid(), SIGCONT), 0);
  }
};

TEST_P(QueuedInput, LettersSurviveACtrlThatIsHeldLater) {
  open({"--size", "24x20"});
  while_stalled([&] {
    keys({"ctrl+l"});
    enter("B36/S23");
    xdotool({"keydown", "ctrl"});
  });
  EXPECT_TRUE(title_has(" B36/S23 "));
  xdotool({"keyup", "ctrl"});
}

TEST_P(QueuedInput, LettersSurviveACtrlKeyRightAfterThem) {
  open({"--size", "24x20"});
  while_stalled([&] {
    keys({"ctrl+l"});
    xdotool({"type", "36/S23"});
    keys({"ctrl+a", "Left"});
    enter("B");
  });
  EXPECT_TRUE(title_has(" B36/S23 "));
}

TEST_P(QueuedInput, AClickKeepsItsShift) {
  open({"--size", "24x20", "--density", "1"});
  while_stalled([&] {
    keys({"F4"});
    drag({2, 2}, {3, 3});
    keys({"ctrl+c"});  // What follows it waits for some frames.
    xdotool({"keydown", "shift"});
    click({6, 5});
    xdotool({"keyup", "shift"});
    keys({"Delete"});
  });
  EXPECT_TRUE(title_has("pop 460 "));  // 24 x 20, less 5 x 4.
}

ON_EACH_ENGINE(QueuedInput);

}  // namespace
}  // namespace toruslife::testing_support
