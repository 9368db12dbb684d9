#include "core/rules/presets.hpp"

#include <set>

#include "core/rules/conversion.hpp"
#include "core/rules/rule_text.hpp"
#include "tests/support/engine_test.hpp"

namespace toruslife {
namespace {

TEST(Presets, CoverEveryFamilyAndAnswerToTheirNames) {
  EXPECT_GE(rule_presets().size(), 30U);
  std::set<RuleFamily> families;
  for (const RulePreset& preset : rule_presets()) {
    families.insert(family_of(preset.rule));
    EXPECT_EQ(find_preset(preset.rule), &preset) << preset.name;
    EXPECT_EQ(parse_rule(preset.name).rule, preset.rule) << preset.name;
    for (const std::string& name : preset.other_names) EXPECT_EQ(find_preset(name), &preset);
    EXPECT_FALSE(preset.description.empty()) << preset.name;
  }
  EXPECT_EQ(families.size(), 5U);
}

class PresetSoup : public testing_support::EngineTest {};

TEST_P(PresetSoup, IsStillChangingAfterTwentyGenerations) {
  constexpr Size kSize{512, 512};
  for (const RulePreset& preset : rule_presets()) {
    Grid cells = engine().make_grid(kSize, planes_for(preset.rule.states));
    Grid spare = engine().make_grid(kSize, cells.planes());
    engine().fill(cells, whole(kSize), {Fill::Kind::Soup, 1, preset.density});
    const auto stepper = engine().make_stepper(preset.rule, kSize, Topology::Torus);
    stepper->step(cells, spare, 0, 20);
    const std::uint64_t before = engine().hash(cells);
    stepper->step(cells, spare, 20, 2);
    EXPECT_NE(engine().hash(cells), before) << preset.name;
    EXPECT_GT(engine().population(cells), 500U) << preset.name;
  }
}

ON_EACH_ENGINE(PresetSoup);

}  // namespace
}  // namespace toruslife
