#include "core/rules/rule_text.hpp"

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/rules/block_rule.hpp"
#include "core/rules/random_rule.hpp"
#include "tests/support/dice.hpp"

namespace toruslife {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

constexpr const char* kLifeMap =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
constexpr const char* kBosco = "R5,C0,M1,S34..58,B34..45,NM";

std::string refusal_of(const std::string& text) {
  try {
    return "read as " + rule_text(parse_rule(text).rule);
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(RuleText, LifeHasManySpellings) {
  for (const std::string text :
       {"B3/S23", "b3/s23", "b3s23", "S23/B3", "s23b3", "23/3", "B3_S23", "B3/23", "23/B3",
        "23/3/2", " B3 / S32\r\n", "B3/S23:", "Life", "conway's life", "B3aceijknqry/S2aceikn3",
        "B3/S2-3", "B3/\u00a0S23", kLifeMap}) {
    EXPECT_EQ(parse_rule(text), RuleSpec{conway_life()}) << text;
  }
  EXPECT_EQ(parse_rule(std::string(kLifeMap) + "==").rule, conway_life());
}

TEST(RuleText, SpellsEachFamilyAsGollyDoes) {
  for (const auto& [text, canonical] : Pairs{
           {"/2", "B2/S"},
           {"B2", "B2/S"},
           {"/", "B/S"},
           {"34/2h", "B2/S34H"},
           {"b013s4v", "B013/S4V"},
           {"B2ceikn/S12", "B2-a/S12"},
           {"B2\u2212A/S12", "B2-a/S12"},
           {"B3/S2-ceikn4qa", "B3/S2a4aq"},
           {"B2/S/C3", "/2/3"},
           {"B2/S345/4", "345/2/4"},
           {"g4b2s345", "345/2/4"},
           {"B2/S345/G4", "345/2/4"},
           {"B2/S34H/C256", "34/2/256H"},
           {"2-a/3ia/5", "2-a/3ai/5"},
           {"BriansBrain", "/2/3"},
           {"r5,c2,m1,s34..58,b34..45,nm", kBosco},
           {"5,34,45,34,58", kBosco},
           {"r5b34t45s34t58", kBosco},
           {"R5,C2,S33-57,B34-45", "R5,C0,M0,S33..57,B34..45,NM"},
           {"R2,C3,S2,3-5,B4,NN", "R2,C3,M0,S2..5,B4..4,NN"},
           {"R2,C2,S,B4-5", "R2,C0,M1,S0..0,B4..5,NM"},
           {"R500,C256,M1,S1..9,B0..7,NC", "R500,C256,M1,S1..9,B0..7,NC"},
       }) {
    EXPECT_EQ(rule_text(parse_rule(text).rule), canonical) << text;
  }
}

TEST(RuleText, ReadsTheGrid) {
  const Rule life = conway_life();
  EXPECT_EQ(parse_rule("B3/S23:T64,48"), (RuleSpec{life, Topology::Torus, Size{64, 48}}));
  EXPECT_EQ(parse_rule("Life:p30"), (RuleSpec{life, Topology::Plane, Size{30, 30}}));
  EXPECT_EQ(parse_rule("23/3:T"), (RuleSpec{life, Topology::Torus}));
  EXPECT_EQ(rule_text(life, Topology::Plane, {5, 7}), "B3/S23:P5,7");
}

TEST(RuleText, MarksHistoryRules) {
  EXPECT_EQ(parse_rule("LifeHistory"), (RuleSpec{.rule = conway_life(), .life_history = true}));
  EXPECT_EQ(rule_text(parse_rule("B36/S23History:T9,9").rule), "B36/S23");
}

TEST(RuleText, RefusalsNameTheCause) {
  for (const auto& [text, cause] : Pairs{
           {"", "empty"},
           {"WireWorld", "rule tables"},
           {"Banks-I", "\"Banks-I\": unknown rule"},
           {"B39/S23", "only 8 neighbours"},
           {"B5/S2V", "only 4 neighbours"},
           {"B2z/S", "no letter z"},
           {"B2o/S2m34H", "Moore neighbourhood only"},
           {"B2a2-c/S", "twice"},
           {"B3/B3", "twice"},
           {"23", "expected B and S"},
           {"23/3/257", "257"},
           {"23/3/1", "too small"},
           {"23/03/3", "B0"},
           {"MAPABC", "86, 22 or 6"},
           {"W31", "even"},
           {"R501,C0,M1,S1..2,B1..2,NM", "the range, 501"},
           {"R1,C0,M0,S1..9,B1..2,NM", "only 8 cells"},
           {"R2,C0,M0,S5..3,B1..2,NM", "ends before"},
           {"R2,C2,S1,5,B3", "several intervals"},
           {"R2,C2,S1-2,B3,N+", "neighbourhoods"},
           {"B3/S23:T30+5,20", "shifted torus"},
           {"B3/S23:T30,20-1", "shifted torus"},
           {"B3/S23:K30*,20", "Klein bottle"},
           {"B3/S23:C30,20", "cross-surface"},
           {"B3/S23:S30", "sphere"},
           {"B3/S23:T0,20", "zero side"},
           {"B3/S23:T99999999999999999999,1", "too large"},
           {"B3/S23:T4,4,4", "unexpected"},
           {std::string(1000, '3'), "limit"},
       }) {
    EXPECT_TRUE(refusal_of(text).contains(cause)) << text << ": " << refusal_of(text);
  }
}

TEST(RuleText, RandomRulesSurviveSpelling) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    for (Rule rule : {random_totalistic_rule(seed), random_isotropic_rule(seed)}) {
      rule.states = seed % 2 == 0 ? 2 : static_cast<int>(seed);
      if (rule.states > 1) {
        EXPECT_EQ(parse_rule(rule_text(rule)).rule, rule) << rule_text(rule);
      }
    }
  }
}

TEST(RuleText, AnyTableSurvivesSpelling) {
  testing_support::Dice dice(1);
  for (int trial = 0; trial < 100; ++trial) {
    BlockRule block{.neighbourhood = dice.one_of({Neighbourhood::Moore, Neighbourhood::Hexagonal,
                                                  Neighbourhood::VonNeumann})};
    const unsigned seen = neighbour_mask(block.neighbourhood) | kMiddleCell;
    for (unsigned index = 1; index < 512; ++index) {
      block.table[index] = (index & seen) == index ? dice.coin() : block.table[index & seen];
    }
    const Rule rule{block, dice.one_of({2, 3, 256})};
    EXPECT_EQ(parse_rule(rule_text(rule)).rule, rule) << rule_text(rule);
  }
}

// Whatever a slip of the finger makes of a rule is refused, or is a rule that spells itself.
TEST(RuleText, MistypedRulesAreRefusedOrWhole) {
  testing_support::Dice dice(2);
  const std::string keys = "0123456789/,.-:_ bsrcgmnhvtpak\xff";
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text = dice.one_of({"B2-a/S12:T8,8", "g3b2s", "345/2/4H", kBosco, "MAPAAD//w/3"});
    for (auto slips = dice.between(1, 3); slips > 0; --slips) {
      text.replace(dice.random() % (text.size() + 1), dice.between(0, 1), dice.between(0, 1),
                   keys[dice.random() % keys.size()]);
    }
    if (!refusal_of(text).starts_with("read as")) continue;
    const Rule rule = parse_rule(text).rule;
    EXPECT_EQ(parse_rule(rule_text(rule)).rule, rule) << text;
  }
}

}  // namespace
}  // namespace toruslife
