#include "core/rules/random_rule.hpp"

#include <algorithm>
#include <random>

#include "core/rules/block_rule.hpp"
#include "core/rules/conversion.hpp"

namespace toruslife {
namespace {

/// Sets each count above B0, or each of its letters, on the toss of a coin.
Rule tossed_rule(std::uint64_t seed, bool by_letter) {
  std::mt19937_64 random(seed);
  BlockRule rule;
  for (const Transition transition : {Transition::Birth, Transition::Survival}) {
    for (int count = transition == Transition::Birth ? 1 : 0; count <= 8; ++count) {
      set_condition(rule, {transition, count}, random() % 2 == 0);
      for (const char letter : by_letter ? hensel_letters(count) : "") {
        set_condition(rule, {transition, count, letter}, random() % 2 == 0);
      }
    }
  }
  return {rule};
}

bool happens(std::mt19937_64& random, unsigned percent) {
  return random() % 100 < percent;
}

/// Nothing can travel without the lowest birth count, and below it everything explodes.
BlockRule lively_counts(const Rule& model, std::mt19937_64& random) {
  BlockRule rule{.neighbourhood = std::get<BlockRule>(model.kind).neighbourhood};
  const bool moore = rule.neighbourhood == Neighbourhood::Moore;
  int lowest = moore && (model.states == 2 || happens(random, 50)) ? 3 : 2;
  if (rule.neighbourhood == Neighbourhood::VonNeumann) lowest = 1;
  for (int count = 0; count <= max_neighbours(rule.neighbourhood); ++count) {
    set_condition(rule, {Transition::Birth, count},
                  count == lowest || (count > lowest && happens(random, count == 4 ? 15 : 35)));
    set_condition(rule, {Transition::Survival, count}, happens(random, 40));
  }
  return rule;
}

/// Life with a few arrangements changed, which is where the known isotropic rules lie.
BlockRule lively_letters(std::mt19937_64& random) {
  BlockRule rule = std::get<BlockRule>(conway_life().kind);
  while (is_totalistic(rule)) {
    for (const Transition transition : {Transition::Birth, Transition::Survival}) {
      for (int count = 2; count <= 7; ++count) {
        for (const char letter : hensel_letters(count)) {
          const Condition condition{transition, count, letter};
          const bool explodes = transition == Transition::Birth && count == 2 && letter == 'a';
          if (explodes || !happens(random, 10)) continue;
          set_condition(rule, condition, coverage(rule, condition) == Coverage::None);
        }
      }
    }
  }
  return rule;
}

/// Near the shares of the neighbourhood that give Bosco's rule its bugs.
RangeRule lively_intervals(RangeRule rule, std::mt19937_64& random) {
  const auto share = [&, cells = max_count(rule)](int from_permille, int to_permille) {
    const auto permille =
        from_permille + static_cast<int>(random() % (to_permille - from_permille));
    return std::max(1, (cells * permille + 500) / 1000);
  };
  rule.birth = {share(240, 310), share(350, 440)};
  rule.survival = {share(220, 310), share(440, 560)};
  return rule;
}

}  // namespace

Rule random_totalistic_rule(std::uint64_t seed) {
  return tossed_rule(seed, false);
}

Rule random_isotropic_rule(std::uint64_t seed) {
  return tossed_rule(seed, true);
}

Rule random_rule_like(const Rule& model, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  if (const auto* range = std::get_if<RangeRule>(&model.kind)) {
    return {lively_intervals(*range, random), model.states};
  }
  const auto& block = std::get<BlockRule>(model.kind);
  const bool by_letter = block.neighbourhood == Neighbourhood::Moore && !is_totalistic(block);
  return {by_letter ? lively_letters(random) : lively_counts(model, random), model.states};
}

}  // namespace toruslife
