#include <csignal>
#include <cstdlib>
#include <fstream>

#include "core/storage/autosave.hpp"
#include "core/storage/folders.hpp"
#include "core/storage/settings.hpp"
#include "kernels/engines.hpp"
#include "tests/support/engine_test.hpp"
#include "tests/support/scratch.hpp"
#include "tests/world/session.hpp"

namespace toruslife::testing_support {
namespace {

namespace fs = std::filesystem;
using Kind = Message::Kind;

const Stroke kDrawing{{{1, 1}, {80, 30}}, 3};

std::vector<fs::path> autosaves_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code absent;
  for (const auto& slot : fs::directory_iterator(folder, absent)) {
    if (fs::exists(slot.path() / "work.rle.gz")) files.push_back(slot.path() / "work.rle.gz");
  }
  return files;
}

class Autosaves : public EngineTest {
 protected:
  Scratch scratch;
  SimulationOptions options{.autosave_folder = scratch / "autosave"};

  bool holds(std::size_t files) {
    return eventually([&] { return autosaves_in(options.autosave_folder).size() == files; });
  }
  /// Leaves this work behind, as when the desktop's session ends.
  ModelWorld abandon(const Command& edit, const Start& start = kSmallSoup) {
    Session session(engine(), options, start);
    session.simulation.apply(edit);
    return session.world();
  }
  ModelWorld restore() {
    Session session(engine(), options);
    session.expect(Kind::Question, "unsaved work").choices.at(0).choose();
    EXPECT_TRUE(session.settled().unsaved_work);
    return session.world();
  }
};

TEST_P(Autosaves, KeepUnsavedWorkUntilItIsSavedOrDiscarded) {
  const ModelWorld work = abandon(kDrawing);
  {
    Session declines(engine(), options);
    declines.expect(Kind::Question, "unsaved work");
  }
  EXPECT_EQ(restore(), work);
  {
    Session saves(engine(), options);
    saves.expect(Kind::Question, "unsaved work").choices.at(0).choose();
    saves.simulation.save(scratch / "kept.rle");
  }
  EXPECT_TRUE(fs::exists(scratch / "kept.rle"));
  EXPECT_TRUE(fs::is_empty(options.autosave_folder));

  abandon(kDrawing);
  Session discards(engine(), options);
  discards.expect(Kind::Question, "unsaved work").choices.at(1).choose();
  EXPECT_TRUE(fs::is_empty(options.autosave_folder));
}

TEST_P(Autosaves, BringBackAnyWorld) {
  Dice dice(1);
  for (int round = 0; round < 30; ++round) {
    const Start start = random_start(dice);
    const ModelWorld work = round == 0 ? abandon(Clear{}, start) : abandon(kDrawing, start);
    ASSERT_EQ(restore(), work);
    fs::remove_all(options.autosave_folder);
  }
}

TEST_P(Autosaves, LeaveNothingWithoutWork) {
  {
    Session watches(engine(), options);
    watches.simulation.step(5);
    watches.simulation.apply(Configure{.size = Size{99, 99}});
    EXPECT_FALSE(watches.settled().unsaved_work);
    Session quits(engine(), options);
    quits.simulation.apply(kDrawing);
    ASSERT_TRUE(holds(1));
    quits.simulation.discard_work();
  }
  EXPECT_TRUE(holds(0));
}

TEST_P(Autosaves, HoldWhatWasDrawnAndNotWhatBecameOfIt) {
  // Many slices, with and without room for a private copy of the grid.
  const Start large{.size = {5003, 4001}, .soup = Soup{1, 0.01}};
  for (const int grids : {2, 3}) {
    ModelWorld drawn;
    {
      Session session(engine(), options, large);
      session.simulation.apply(kDrawing);
      drawn = session.world();
      session.engine->capacity = grids * Grid::bytes_for(large.size, 1);
      session.simulation.set_running(true);
      ASSERT_TRUE(holds(1));
      ASSERT_TRUE(session.reaches(1));
    }
    EXPECT_TRUE(restore() == drawn);
    fs::remove_all(options.autosave_folder);
  }
}

TEST_P(Autosaves, AreWrittenDuringALongJob) {
  Session session(engine(), options);
  session.simulation.apply(kDrawing);
  session.simulation.step(1'000'000'000'000'000);
  EXPECT_TRUE(holds(1));
}

TEST_P(Autosaves, OfTwoInstancesStayApart) {
  const ModelWorld first = [&] {
    Session one(engine(), options);
    one.simulation.apply(kDrawing);
    EXPECT_TRUE(holds(1));
    const std::unique_ptr<Engine> its_engine = make_engine({.choice = EngineChoice::Cpu});
    Session two(*its_engine, options);
    EXPECT_TRUE(two.simulation.poll().empty()) << "a living instance's work is not offered";
    two.simulation.apply(Clear{});
    EXPECT_TRUE(holds(2));
    two.simulation.discard_work();
    return one.world();
  }();
  EXPECT_EQ(restore(), first);
}

TEST_P(Autosaves, ThatAreDamagedAreSetAside) {
  for (const int percent : {0, 50, 99}) {
    abandon(kDrawing);
    const fs::path file = autosaves_in(options.autosave_folder).at(0);
    fs::resize_file(file, fs::file_size(file) * percent / 100);
    {
      Session session(engine(), options);
      const ModelWorld before = session.world();
      session.expect(Kind::Question, "unsaved work").choices.at(0).choose();
      session.expect(Kind::Error, "set aside");
      EXPECT_EQ(session.world(), before);
    }
    EXPECT_EQ(AutosaveSlot::take_abandoned(options.autosave_folder), nullptr);
    EXPECT_TRUE(fs::remove_all(file.parent_path().string() + ".damaged") > 0);
  }
}

TEST_P(Autosaves, ThatFailSaySoAndTheRunGoesOn) {
  std::ofstream(options.autosave_folder) << "a file where the folder should be";
  options.running = true;
  Session session(engine(), options);
  session.simulation.apply(kDrawing);
  session.expect(Kind::Error, "autosave failed");
  EXPECT_TRUE(session.settled().running);
}

TEST_P(Autosaves, ThatRunOutOfHostMemorySaySoOnceAndTheRunGoesOn) {
  const Start large{.size = {5003, 4001}, .soup = Soup{1, 0.01}};
  Session session(engine(), options, large);
  session.engine->host_cells = large.size.width * large.size.height / 2;
  session.simulation.apply(kDrawing);
  session.settled();
  session.engine->capacity = 2 * Grid::bytes_for(large.size, 1);  // So the run waits for the copy.
  session.simulation.set_running(true);
  session.expect(Kind::Error, "autosave failed");
  EXPECT_TRUE(session.reaches(3));
  EXPECT_TRUE(session.simulation.poll().empty());
}

ON_EACH_ENGINE(Autosaves);

TEST(AutosaveDeathTest, WorkIsOfferedBackAfterKill9) {
  // The child starts the test afresh, so it learns the parent's folder from the environment.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  std::optional<Scratch> scratch;
  if (std::getenv("TORUSLIFE_TEST_FOLDER") == nullptr) {
    setenv("TORUSLIFE_TEST_FOLDER", scratch.emplace().folder().c_str(), 1);
  }
  const SimulationOptions options{.autosave_folder = std::getenv("TORUSLIFE_TEST_FOLDER")};
  const std::unique_ptr<Engine> engine = make_engine({.choice = EngineChoice::Cpu});
  const auto draw_and_die = [&] {
    Session session(*engine, options);
    session.simulation.apply(kDrawing);
    eventually([&] { return !autosaves_in(options.autosave_folder).empty(); });
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(draw_and_die(), ::testing::KilledBySignal(SIGKILL), "");
  unsetenv("TORUSLIFE_TEST_FOLDER");

  Session session(*engine, options);
  const ModelWorld first = session.world();
  session.expect(Kind::Question, "unsaved work").choices.at(0).choose();
  const ModelWorld restored = session.world();
  EXPECT_EQ(restored, applied(first, kDrawing, *engine));
}

TEST(SettingsFile, KeepsEveryKindOfValue) {
  const Scratch scratch;
  const fs::path file = scratch / "new/settings.toml";
  EXPECT_EQ(load_settings(file).notice, "");
  const Settings settings{{{"seam", false},
                           {"window.width", std::int64_t{1280}},
                           {"speed", kUnlimitedSpeed},
                           {"theme", std::string("a \"calm\" one\n")}}};
  save_settings(file, settings);
  EXPECT_EQ(load_settings(file).settings, settings);
  EXPECT_EQ(settings.get("window.width", 0.0), 1280.0);
  EXPECT_TRUE(settings.get("theme", true)) << "a value of another type counts as absent";
}

TEST(SettingsFile, IsSetAsideIfDamagedOrOfAnotherVersion) {
  const Scratch scratch;
  const fs::path file = scratch / "settings.toml";
  for (const char* text :
       {"version = 1\nseam = fal", "version = 2\nseam = false", "", "\xff\xfe"}) {
    std::ofstream(file) << text;
    const LoadedSettings loaded = load_settings(file);
    EXPECT_EQ(loaded.settings, Settings{});
    EXPECT_TRUE(loaded.notice.contains("settings.toml.damaged"));
    EXPECT_FALSE(fs::exists(file));
    EXPECT_EQ(fs::file_size(scratch / "settings.toml.damaged"), std::string(text).size());
  }
}

TEST(FoldersDeathTest, FollowTheXdgVariablesIfTheyAreAbsolute) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto print_folders = [] {
    setenv("HOME", "/home/u", 1);
    setenv("XDG_CONFIG_HOME", "/config", 1);
    setenv("XDG_STATE_HOME", "relative", 1);
    unsetenv("XDG_CACHE_HOME");
    std::cerr << settings_file().string() << ' ' << autosave_folder().string() << ' '
              << kernel_cache_folder().string();
    std::_Exit(0);
  };
  EXPECT_EXIT(print_folders(), ::testing::ExitedWithCode(0),
              "^/config/toruslife/settings.toml /home/u/.local/state/toruslife/autosave "
              "/home/u/.cache/toruslife/kernels$");
}

}  // namespace
}  // namespace toruslife::testing_support
