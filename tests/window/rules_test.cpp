// The Rule and Library panels, through real keys and clicks.
#include "core/library/library.hpp"
#include "core/world/world.hpp"
#include "tests/window/fixture.hpp"

namespace toruslife::testing_support {
namespace {

class Rules : public WindowTest {};

TEST_P(Rules, AMistypedRuleOrARandomOneKeepsTheCells) {
  open({"--size", "40x30", "--seed", "7", "--rule", "HighLife"});
  const Bitmap soup = cells_of(World(engine(), {.size = {40, 30}, .soup = Soup{7}}).grid());
  keys({"ctrl+l"});
  enter("B39/S23");
  keys({"ctrl+m"});
  ASSERT_TRUE(eventually([&] { return !title().contains(" B36/S23 "); }));
  ASSERT_TRUE(shows(soup));
  keys({"ctrl+z"});
  ASSERT_TRUE(title_has(" B36/S23 "));
}

TEST_P(Rules, ALibraryPatternOffersItsRuleAndIsStamped) {
  open({"--size", "24x20", "--density", "0"});
  keys({"ctrl+p"});
  enter("jellyfish");
  keys({"Return"});
  ASSERT_TRUE(title_has(" B368/S245 "));
  click({10, 8});

  const Bitmap& jellyfish = search_library("jellyfish").at(0)->cells;
  Grid expected = engine().make_grid({24, 20}, 1);
  engine().paste(expected, {10 - jellyfish.size().width / 2, 8 - jellyfish.size().height / 2},
                 engine().upload(jellyfish), whole(jellyfish.size()), Blend::Or, 2);
  ASSERT_TRUE(shows(cells_of(expected)));
}

ON_EACH_ENGINE(Rules);

}  // namespace
}  // namespace toruslife::testing_support
