// What the Rule panel does to rules.

#include <gtest/gtest.h>

#include <bit>
#include <set>
#include <string>

#include "core/rules/block_rule.hpp"
#include "core/rules/conversion.hpp"
#include "core/rules/presets.hpp"
#include "core/rules/random_rule.hpp"
#include "core/rules/rule_text.hpp"

namespace toruslife {
namespace {

BlockRule block(const char* text) {
  return std::get<BlockRule>(parse_rule(text).rule.kind);
}

RangeRule range(const char* text) {
  return std::get<RangeRule>(parse_rule(text).rule.kind);
}

TEST(Hensel, LettersShareOutTheBlocksOfTheirCount) {
  for (int count = 1; count <= 7; ++count) {
    BlockRule all;
    for (const char letter : hensel_letters(count)) {
      EXPECT_EQ(std::popcount(hensel_picture(count, letter)), count);
      EXPECT_EQ(coverage(all, {Transition::Birth, count, letter}), Coverage::None);
      set_condition(all, {Transition::Birth, count, letter}, true);
    }
    EXPECT_EQ(coverage(all, {Transition::Birth, count}), Coverage::All);
  }
}

TEST(Hensel, LettersMeanTheirArrangements) {
  // Each octal digit is a row of the block.
  EXPECT_TRUE(block("B2a/S").table[0600]);
  EXPECT_TRUE(block("B2i/S").table[0050]);
  EXPECT_TRUE(block("B2n/S").table[0401]);
  EXPECT_TRUE(block("B3i/S").table[0444]);
  EXPECT_TRUE(block("B/S4c").table[0525]);
  EXPECT_TRUE(block("B/S7e").table[0577]);
  EXPECT_EQ(block("B/S4c").table.count(), 1U);
}

TEST(Editing, TogglesChangeTheSpellingAndTheFamily) {
  BlockRule rule = block("B3/S23");
  set_condition(rule, {Transition::Birth, 6}, true);
  EXPECT_EQ(rule_name({rule}), "HighLife");
  EXPECT_EQ(family_of({rule}), RuleFamily::Totalistic);
  set_condition(rule, {Transition::Survival, 2, 'i'}, false);
  EXPECT_EQ(rule_name({rule}), "B36/S2-i3");
  EXPECT_EQ(coverage(rule, {Transition::Survival, 2}), Coverage::Some);
  EXPECT_EQ(family_of({rule}), RuleFamily::Isotropic);
  rule.table.flip(0600);
  EXPECT_EQ(family_of({rule}), RuleFamily::Map);
}

TEST(Editing, ANewNeighbourhoodKeepsTheCountsThatItHas) {
  EXPECT_EQ(with_neighbourhood(block("B2a58/S34"), Neighbourhood::Hexagonal), block("B25/S34H"));
}

TEST(Editing, LifeCrossesToRangeRulesAndBack) {
  const RangeRule life = to_range_rule(block("B3/S23"));
  EXPECT_EQ(life, range("R1,C0,M0,S2..3,B3..3,NM"));
  EXPECT_EQ(with_middle(life, true), range("R1,C0,M1,S3..4,B3..3,NM"));
  EXPECT_EQ(to_block_rule(with_middle(life, true)), block("B3/S23"));
  EXPECT_EQ(to_block_rule(with_shape(life, 5, Neighbourhood::Moore)), block("B3/S23"));
  EXPECT_EQ(to_block_rule(to_range_rule(block("B2/S"))), block("B2/S"));
}

TEST(Editing, EveryReshapedPresetCanRun) {
  for (const RulePreset& preset : rule_presets()) {
    const auto* own = std::get_if<RangeRule>(&preset.rule.kind);
    const RangeRule rule = own ? *own : to_range_rule(std::get<BlockRule>(preset.rule.kind));
    for (const auto shape :
         {Neighbourhood::Moore, Neighbourhood::VonNeumann, Neighbourhood::Circular}) {
      for (const int radius : {1, 2, 7, kMaxRange}) {
        const RangeRule reshaped = with_shape(rule, radius, shape);
        EXPECT_NO_THROW(check_rule({reshaped})) << preset.name;
        EXPECT_NO_THROW(check_rule({to_block_rule(reshaped), 3})) << preset.name;
        EXPECT_GT(reshaped.birth.min, 0) << preset.name;
      }
    }
  }
}

TEST(RandomRule, KeepsTheFamilyAndVaries) {
  for (const char* text : {"B3/S23", "B2/S34H", "B1/S1V", "tlife", "345/2/4", "Bosco"}) {
    const Rule model = parse_rule(text).rule;
    std::set<std::string> seen;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
      const Rule rule = random_rule_like(model, seed);
      EXPECT_EQ(parse_rule(rule_text(rule)).rule, random_rule_like(model, seed));
      EXPECT_EQ(family_of(rule), family_of(model)) << rule_text(rule);
      seen.insert(rule_text(rule));
    }
    EXPECT_GT(seen.size(), 30U) << text;
  }
}

}  // namespace
}  // namespace toruslife
