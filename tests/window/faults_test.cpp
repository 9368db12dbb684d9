// Displays and windows that are missing, poor or out of sight.
#include "core/world/world.hpp"
#include "tests/support/reference.hpp"
#include "tests/window/fixture.hpp"

namespace toruslife::testing_support {
namespace {

class WindowFaults : public WindowTest {
 protected:
  void expect_refusal(const std::string& cause) {
    EXPECT_EQ(program().wait(), 1);
    EXPECT_TRUE(program().output().contains(cause));
    EXPECT_TRUE(program().output().contains("toruslife run"));
  }
};

TEST_P(WindowFaults, NoDisplayPointsToRun) {
  for (const char* driver : {"", "x11"}) {
    start({}, {{"DISPLAY", ""}, {"SDL_VIDEODRIVER", driver}});
    expect_refusal("no display");
  }
}

TEST_P(WindowFaults, OldOpenGlPointsToRun) {
  start({}, {{"__GLX_VENDOR_LIBRARY_NAME", "mesa"}, {"MESA_GL_VERSION_OVERRIDE", "2.1"}});
  expect_refusal("OpenGL 3.3");
}

TEST_P(WindowFaults, ABrokenGraphicsDriverPointsToRun) {
  start({}, {{"__GLX_VENDOR_LIBRARY_NAME", "mesa"},
             {"LIBGL_DRIVERS_PATH", home()},
             {"GALLIUM_DRIVER", "none"}});
  expect_refusal("OpenGL 3.3");
}

TEST_P(WindowFaults, WithNoGpuTheWindowSaysWhyTheCpuRuns) {
  open({"--engine", "auto", "--size", "64x64"}, {{"CUDA_VISIBLE_DEVICES", ""}});
  ASSERT_TRUE(log_has("told: "));
  const std::string log = program().output();
  EXPECT_NE(log.find("CPU", log.find("told: ")), std::string::npos);
  keys({"space"});
  EXPECT_TRUE(title_has("gen 1 "));
}

TEST_P(WindowFaults, SurvivesBeingResizedToNothing) {
  open({"--size", "8x8", "--density", "1"});
  const View before = view();
  keys({"F1"});
  for (const auto& [width, height] :
       {std::pair{"1", "1"}, {"1000", "2"}, {"70", "150"}, {"3", "700"}}) {
    const std::uint64_t next = generation() + 1;
    xdotool({"windowsize", "--sync", window_id(), width, height, "key", "space"});
    ASSERT_TRUE(title_has("gen " + std::to_string(next) + " "));
  }
  xdotool({"windowsize", "--sync", window_id(), "1000", "700", "key", "F1"});
  ASSERT_TRUE(eventually([&] { return view().canvas == before.canvas; }));
  keys({"r"});
  EXPECT_TRUE(shows(cells_of(World(engine(), {.size = {8, 8}, .soup = Soup{1, 1}}).grid())));
}

TEST_P(WindowFaults, RunsOnButDrawsNothingWhileOutOfSight) {
  open({"--size", "64x64"});
  keys({"Return"});
  ASSERT_TRUE(eventually([&] { return generation() > 0; }));
  xdotool({"windowunmap", "--sync", window_id()});
  const auto run_on = [&] {
    const std::uint64_t target = generation() + 90;
    return eventually([&] { return generation() > target; });
  };
  ASSERT_TRUE(run_on());
  const std::size_t logged = program().output().size();
  ASSERT_TRUE(run_on());
  EXPECT_EQ(program().output().find("FPS", logged), std::string::npos);
  xdotool({"windowmap", "--sync", window_id()});
  EXPECT_TRUE(
      eventually([&] { return program().output().find("FPS", logged) != std::string::npos; }));
}

ON_EACH_ENGINE(WindowFaults);

}  // namespace
}  // namespace toruslife::testing_support
