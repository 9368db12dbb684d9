// The parts of the interface that need no simulation.
#include <gtest/gtest.h>

#include <cmath>
#include <stdexcept>

#include "core/error.hpp"
#include "core/simulation/simulation.hpp"
#include "ui/actions.hpp"
#include "ui/messages.hpp"
#include "ui/preferences.hpp"
#include "ui/wording.hpp"

namespace toruslife {
namespace {

TEST(Actions, RunByKeyUnlessDisabledOrHeld) {
  Actions actions({});
  int runs = 0;
  bool enabled = true;
  actions.add({.id = "count",
               .keys = {"A", "Ctrl+B"},
               .run = [&] { ++runs; },
               .enabled = [&] { return enabled; }});
  actions.press("A");
  actions.press("Ctrl+B");
  actions.press("B");
  actions.press("A", true);
  enabled = false;
  actions.press("A");
  EXPECT_EQ(runs, 2);
}

TEST(Actions, RefuseATakenKeyOrId) {
  Actions actions({});
  actions.add({.id = "one", .keys = {"A"}});
  EXPECT_THROW(actions.add({.id = "one"}), std::logic_error);
  EXPECT_THROW(actions.add({.id = "two", .keys = {"B", "A"}}), std::logic_error);
}

TEST(Actions, ReportTheirErrors) {
  std::string reported;
  Actions actions([&](std::string text) { reported = std::move(text); });
  actions.add({.id = "fail", .run = [] { throw InputError("no good"); }});
  actions.run("fail");
  EXPECT_EQ(reported, "no good");
}

TEST(Messages, KeepOneCardForOneTextUntilItsTimeIsUp) {
  Messages messages;
  messages.error("the rule is %s bad");
  messages.error("the rule is %s bad");
  messages.info("glider.rle was saved");
  ASSERT_EQ(messages.cards().size(), 2U);
  EXPECT_EQ(messages.cards()[0].text, "The rule is %s bad");
  EXPECT_EQ(messages.cards()[1].text, "glider.rle was saved");
  EXPECT_TRUE(messages.expire(messages.cards()[1].until));
  ASSERT_EQ(messages.cards().size(), 1U);
  EXPECT_EQ(messages.cards()[0].kind, Messages::Kind::Error);
}

TEST(Messages, KeepOnlyTheLatestAnnouncement) {
  Messages messages;
  messages.announce("Theme: Ember");
  messages.info("Saved");
  messages.announce("Theme: Paper");
  ASSERT_EQ(messages.cards().size(), 2U);
  EXPECT_EQ(messages.cards()[0].text, "Saved");
  EXPECT_EQ(messages.cards()[1].text, "Theme: Paper");
}

TEST(Messages, AskInTurnAndLetAnAnswerAskAgain) {
  Messages messages;
  messages.ask({"", "first", {{"Yes", [&] { messages.ask({"", "third", {{"Fine"}}}); }}}});
  messages.ask({"", "second", {{"Fine"}}});
  for (const char* text : {"first", "second", "third"}) {
    ASSERT_EQ(messages.prompt()->text, text);
    messages.answer(0);
  }
  EXPECT_EQ(messages.prompt(), nullptr);
}

TEST(Preferences, SurviveTheSettings) {
  const Preferences chosen{.theme = &themes().back(),
                           .colour_mode = ColourMode::Trail,
                           .grid_lines = false,
                           .seam = false,
                           .speed = kUnlimitedSpeed,
                           .step_size = 77,
                           .brush = 9,
                           .blend = Blend::Xor,
                           .tab = Tab::Plot,
                           .sidebar = false,
                           .scale = 1.5,
                           .window = {900, 700}};
  Settings settings;
  chosen.write(settings);
  EXPECT_EQ(Preferences::read(settings), chosen);
}

TEST(Preferences, MendWhatMakesNoSense) {
  const Settings settings{{{"theme", std::string("none")},
                           {"speed", std::nan("")},
                           {"brush", 1e30},
                           {"step_size", std::int64_t{-4}},
                           {"tab", true},
                           {"scale", 0.01}}};
  EXPECT_EQ(Preferences::read(settings), (Preferences{.step_size = 1, .brush = kMaxBrush}));
}

TEST(Wording, WritesAndReadsNumbers) {
  EXPECT_EQ(grouped(4294967296), "4,294,967,296");
  EXPECT_EQ(abbreviated(47.7e12), "47.7 T");
  EXPECT_EQ(abbreviated(999.9), "1 k");
  EXPECT_EQ(memory_size(std::uint64_t{1} << 30), "1.0 GiB");
  EXPECT_EQ(parse_count(" 1,000 000"), 1000000U);
  EXPECT_EQ(parse_count("18446744073709551615"), ~std::uint64_t{0});
  for (const char* bad : {"", "-1", "1.5", "12x", "18446744073709551616"}) {
    EXPECT_EQ(parse_count(bad), std::nullopt) << bad;
  }
}

}  // namespace
}  // namespace toruslife
