// Runs each pattern of the library, and holds it to the figures that the library gives.

#include "core/library/library.hpp"

#include <algorithm>
#include <set>

#include "tests/support/engine_test.hpp"

namespace toruslife {
namespace {

/// One pattern in the middle of an empty torus.
class Trial {
 public:
  Trial(Engine& engine, const LibraryPattern& pattern, std::int64_t margin)
      : engine_(engine), box_(rect_at({margin, margin}, pattern.cells.size())) {
    const Size size{box_.width + 2 * margin, box_.height + 2 * margin};
    cells_ = engine.make_grid(size, planes_for(pattern.rule.states));
    spare_ = engine.make_grid(size, cells_.planes());
    engine.paste(cells_, box_.origin(), engine.upload(pattern.cells), whole(box_.size()),
                 Blend::Copy, pattern.rule.states);
    stepper_ = engine.make_stepper(pattern.rule, size, Topology::Torus);
  }

  void run_to(std::uint64_t generation) {
    stepper_->step(cells_, spare_, generation_, generation - generation_);
    generation_ = generation;
  }
  [[nodiscard]] std::uint64_t population() const { return engine_.population(cells_); }

  /// What is now in the pattern's first rectangle, moved by `shift`.
  [[nodiscard]] Bitmap window(Point shift) const {
    return engine_.download(cells_, rect_at({box_.x + shift.x, box_.y + shift.y}, box_.size()));
  }

 private:
  Engine& engine_;
  Rect box_;
  Grid cells_;
  Grid spare_;
  std::unique_ptr<Stepper> stepper_;
  std::uint64_t generation_ = 0;
};

std::vector<Point> headings(Point moves) {
  std::vector<Point> all;
  for (const int x_sign : {-1, 1}) {
    for (const int y_sign : {-1, 1}) {
      all.push_back({x_sign * moves.x, y_sign * moves.y});
      all.push_back({x_sign * moves.y, y_sign * moves.x});
    }
  }
  return all;
}

/// The fewest generations, up to the stated period, after which a window that travels at the
/// stated speed shows the same live cells as at `start`. 0 if it never does.
int measured_period(Trial& trial, const LibraryPattern& pattern, int start) {
  const auto window_at = [&](Point heading, int generation) {
    return trial.window(
        {heading.x * generation / pattern.period, heading.y * generation / pattern.period});
  };
  std::vector<std::pair<Point, Bitmap>> views;
  for (const Point heading : headings(pattern.moves)) {
    views.emplace_back(heading, window_at(heading, start));
  }
  for (int elapsed = 1; elapsed <= pattern.period; ++elapsed) {
    if (pattern.period % elapsed != 0 || pattern.moves.x * elapsed % pattern.period != 0) continue;
    trial.run_to(start + elapsed);
    const bool grows = pattern.kind == PatternKind::Gun || pattern.kind == PatternKind::Puffer;
    if (!grows && trial.population() != pattern.cells.population()) continue;
    for (const auto& [heading, first] : views) {
      if (first.population() > 0 && window_at(heading, start + elapsed) == first) return elapsed;
    }
  }
  return 0;
}

class Library : public testing_support::EngineTest {
 protected:
  static std::vector<const LibraryPattern*> patterns_of(std::initializer_list<PatternKind> kinds) {
    std::vector<const LibraryPattern*> patterns;
    for (const PatternKind kind : kinds) {
      const auto found = search_library("", kind);
      EXPECT_FALSE(found.empty()) << kind_name(kind);
      patterns.append_range(found);
    }
    return patterns;
  }
};

TEST_P(Library, StillLifesOscillatorsAndShipsRepeatWhole) {
  using enum PatternKind;
  for (const LibraryPattern* pattern : patterns_of({StillLife, Oscillator, Spaceship})) {
    Trial trial(engine(), *pattern, 64);
    EXPECT_EQ(measured_period(trial, *pattern, 0), pattern->period) << pattern->name;
    EXPECT_EQ(pattern->period == 1 && pattern->moves == Point{}, pattern->kind == StillLife);
    EXPECT_EQ(pattern->moves != Point{}, pattern->kind == Spaceship);
  }
}

TEST_P(Library, GunsAndPuffersRepeatAndGrow) {
  for (const LibraryPattern* pattern : patterns_of({PatternKind::Gun, PatternKind::Puffer})) {
    const int start = pattern->period * static_cast<int>(ceil_div(200, pattern->period));
    Trial trial(engine(), *pattern, (start + pattern->period) / 2 + 32);
    trial.run_to(start);
    // A puffer's engine may repeat several times in one period of its trail.
    const int period = measured_period(trial, *pattern, start);
    EXPECT_TRUE(pattern->kind == PatternKind::Gun ? period == pattern->period : period > 0)
        << pattern->name << " repeats after " << period;
    EXPECT_GT(trial.population(), pattern->cells.population() + 10) << pattern->name;
  }
}

TEST_P(Library, MethuselahsSettleOnTime) {
  for (const LibraryPattern* pattern : patterns_of({PatternKind::Methuselah})) {
    // The gliders that escape must not meet around the torus.
    Trial trial(engine(), *pattern, pattern->lifespan / 4 + 64);
    trial.run_to(pattern->lifespan - 1);
    const std::uint64_t last_unsettled = trial.population();
    EXPECT_NE(last_unsettled, pattern->ash) << pattern->name;
    for (int later = 0; later <= 24; later += 2) {
      trial.run_to(pattern->lifespan + later);
      EXPECT_EQ(trial.population(), pattern->ash) << pattern->name;
    }
  }
}

TEST_P(Library, ReplicatorsDouble) {
  for (const LibraryPattern* pattern : patterns_of({PatternKind::Replicator})) {
    Trial trial(engine(), *pattern, 64);
    trial.run_to(pattern->period);
    EXPECT_EQ(trial.population(), 2 * pattern->cells.population());
    // After three periods there are four copies, and they no longer share a rectangle.
    trial.run_to(3 * pattern->period);
    EXPECT_EQ(trial.population(), 4 * pattern->cells.population());
    EXPECT_TRUE(std::ranges::any_of(headings(pattern->moves), [&](Point heading) {
      return trial.window({3 * heading.x, 3 * heading.y}) == pattern->cells;
    }));
  }
}

ON_EACH_ENGINE(Library);

std::vector<std::string> names_for(std::string_view query) {
  std::vector<std::string> names;
  for (const LibraryPattern* pattern : search_library(query)) names.push_back(pattern->name);
  return names;
}

TEST(LibrarySearch, ListsEveryPatternOnce) {
  const std::vector<std::string> names = names_for(" ");
  EXPECT_GE(names.size(), 40U);
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), library_patterns().size());
}

TEST(LibrarySearch, FindsByNamePeriodDiscovererAndRule) {
  using Names = std::vector<std::string>;
  EXPECT_EQ(names_for("LWSS"), Names{"Lightweight spaceship"});
  EXPECT_EQ(names_for("p3 oscillators"), Names{"Pulsar"});
  EXPECT_EQ(names_for("eppstein"), Names{"Weekender"});
  EXPECT_EQ(names_for("highlife ship"), Names{"Bomber"});
  EXPECT_EQ(names_for("loaf"), (Names{"Loaf", "Loafer", "Burloaferimeter", "Mold"}));
  EXPECT_EQ(names_for("no such thing"), Names{});
}

TEST(LibrarySearch, SpeedsAreInLowestTerms) {
  for (const auto& [name, behaviour] : {std::pair{"LWSS", "c/2 orthogonal spaceship, period 4"},
                                        {"Weekender", "2c/7 orthogonal spaceship, period 7"},
                                        {"Sir Robin", "(2,1)c/6 oblique spaceship, period 6"},
                                        {"Moon", "c orthogonal spaceship, period 1"},
                                        {"Noah", "c/12 diagonal puffer, period 1344"}}) {
    EXPECT_EQ(behaviour_text(*search_library(name).at(0)), behaviour);
  }
}

}  // namespace
}  // namespace toruslife
