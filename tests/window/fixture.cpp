#include "tests/window/fixture.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "tests/support/reference.hpp"

namespace toruslife::testing_support {
namespace {

constexpr int kNotFound = 127;  // The status with which `env` says so.
constexpr int kStillCaptures = 25;

std::string variable(const char* name, const char* otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : otherwise;
}

void require(bool condition, const std::string& complaint) {
  if (!condition) throw std::runtime_error(complaint);
}

}  // namespace

void WindowTest::SetUp() {
  EngineTest::SetUp();
  if (IsSkipped()) return;

  if (Child({"xdotool", "version"}, {}, home_ / "xdotool.log").wait() == kNotFound) {
    GTEST_SKIP() << "xdotool is not installed";
  }

  display_ = variable("TORUSLIFE_TEST_DISPLAY", "");
  if (display_.empty()) {
    // The server picks a free number, and writes it once it is ready.
    const std::filesystem::path log = home_ / "display.log";
    server_ = std::make_unique<Child>(Words{"sh", "-c",
                                            "exec Xvfb -displayfd 1 -screen 0 " + screen_size() +
                                                "x24 -nolisten tcp -noreset 2>/dev/null"},
                                      Child::Environment{}, log);
    ASSERT_TRUE(eventually([&] { return server_->output().ends_with('\n') || server_->status(); }));
    if (server_->status() == kNotFound) GTEST_SKIP() << "Xvfb is not installed";
    display_ = ":" + std::to_string(std::stoi(server_->output()));
  }
  screen_ = std::make_unique<XScreen>(display_);
}

void WindowTest::TearDown() {
  if (HasFailure() && program_) std::cout << "The program's log:\n" << program_->output();
}

void WindowTest::start(Words arguments, Child::Environment environment) {
  program_.reset();
  arguments.insert(arguments.begin(), variable("TORUSLIFE_TEST_BINARY", TORUSLIFE_BINARY));
  for (const auto& [option, value] :
       {std::pair<std::string, std::string>{"--engine", GetParam()}, {"--window", "1000x700"}}) {
    if (!std::ranges::contains(arguments, option))
      arguments.insert(arguments.end(), {option, value});
  }
  environment.insert({{"DISPLAY", display_},
                      {"WAYLAND_DISPLAY", "none"},
                      {"SDL_VIDEODRIVER", "x11"},
                      {"PATH", home_},  // No desktop dialogs, and so the program's own.
                      {"SPDLOG_LEVEL", "debug"},
                      {"HOME", home_},
                      {"XDG_CONFIG_HOME", home_ / "config"},
                      {"XDG_STATE_HOME", home_ / "state"},
                      {"XDG_CACHE_HOME", home_ / "cache"}});
  program_ = std::make_unique<Child>(std::move(arguments), environment, home_ / "program.log");
}

void WindowTest::open(Words arguments, Child::Environment environment) {
  arguments.emplace_back("--paused");
  start(std::move(arguments), std::move(environment));
  eventually([&] { return view().scale > 0 || program_->status(); });
  require(view().scale > 0, "no first frame came");
  require(eventually([&] { return (window_ = screen_->find("toruslife").value_or(0)) != 0; }),
          "no window came");
  xdotool(
      {"windowfocus", "--sync", window_id(), "mousemove", "--window", window_id(), "500", "10"});
}

void WindowTest::xdotool(Words words) {
  words.insert(words.begin(), "xdotool");
  Child tool(std::move(words), {{"DISPLAY", display_}}, home_ / "xdotool.log");
  const bool succeeded = tool.wait() == 0;
  require(succeeded, "xdotool failed: " + tool.output());
}

void WindowTest::keys(Words names) {
  names.insert(names.begin(), "key");
  xdotool(std::move(names));
}

void WindowTest::enter(const std::string& text) {
  xdotool({"type", text});
  keys({"Return"});
}

void WindowTest::point_at(Point cell) {
  const Point pixel = view().middle_of(cell);
  xdotool({"mousemove", "--window", window_id(), std::to_string(pixel.x), std::to_string(pixel.y)});
}

void WindowTest::drag(Point from, Point to) {
  point_at(from);
  xdotool({"mousedown", "1"});
  point_at(to);
  xdotool({"mouseup", "1"});
}

void WindowTest::click_pixel(Point pixel) {
  xdotool({"mousemove", "--window", window_id(), std::to_string(pixel.x), std::to_string(pixel.y),
           "click", "1"});
}

testing::AssertionResult WindowTest::title_has(const std::string& text) {
  if (eventually([&] { return title().contains(text); })) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "the title is " << title();
}

testing::AssertionResult WindowTest::log_has(const std::string& text) {
  return testing::AssertionResult(eventually([&] { return program_->output().contains(text); }));
}

testing::AssertionResult WindowTest::shows(const Bitmap& cells) {
  const Theme& theme = themes().front();
  Bitmap seen(cells.size(), 2);  // State 2 is any other colour.
  const auto matches = [&] {
    const View now = view();
    const Screenshot shot = screen_->capture(window_, now.canvas);
    bool same = true;
    for (std::int64_t y = 0; y < cells.size().height; ++y) {
      for (std::int64_t x = 0; x < cells.size().width; ++x) {
        const Point pixel = now.middle_of({x, y});
        const Colour colour = shot.at({pixel.x - now.canvas.x, pixel.y - now.canvas.y});
        seen.set(x, y, colour == theme.background ? 0 : colour == theme.live ? 1 : 2);
        same = same && seen.get(x, y) == cells.get(x, y);
      }
    }
    return same;
  };
  if (eventually(matches)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "the window shows " << seen << "and not " << cells;
}

std::uint64_t WindowTest::generation() const {
  const std::string text = title();
  return std::stoull(text.substr(text.find("gen ") + 4));
}

Screenshot WindowTest::still_canvas() const {
  Screenshot last;
  int unchanged = 0;
  require(eventually([&] {
            Screenshot shot = canvas();
            unchanged = shot == last ? unchanged + 1 : 0;
            last = std::move(shot);
            return unchanged == kStillCaptures;
          }),
          "the canvas keeps changing");
  return last;
}

Point WindowTest::View::middle_of(Point cell) const {
  return {grid_corner.x + std::llround(std::floor((cell.x + 0.5) * scale)),
          grid_corner.y + std::llround(std::floor((cell.y + 0.5) * scale))};
}

WindowTest::View WindowTest::view() const {
  const std::string log = program_->output();
  const std::size_t line = log.rfind("view: ");
  View last;
  if (line == std::string::npos) return last;
  std::istringstream in(log.substr(line));
  std::string word;
  in >> word >> word >> last.canvas.x >> last.canvas.y >> last.canvas.width >> last.canvas.height >>
      word >> word >> word >> last.grid_corner.x >> last.grid_corner.y >> word >> word >>
      last.scale;
  return last;
}

}  // namespace toruslife::testing_support
