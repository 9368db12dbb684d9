// Seeded random rules. A seed gives the same rule on every platform.
#pragma once

#include <cstdint>

#include "core/rules/rule.hpp"

namespace toruslife {

/// Any two-state B/S rule on the Moore neighbourhood without B0, each equally likely.
Rule random_totalistic_rule(std::uint64_t seed);

/// Any two-state isotropic rule on the Moore neighbourhood without B0, each equally likely.
Rule random_isotropic_rule(std::uint64_t seed);

/// A rule of the same family, neighbourhood and number of states, for exploring. Most of all
/// possible rules boil into noise, so it leans towards those that neither boil nor die at once.
Rule random_rule_like(const Rule& model, std::uint64_t seed);

}  // namespace toruslife
