// From the command line's options and a file to a world: its rule, its size, where the cells go.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/error.hpp"
#include "core/world/commands.hpp"

namespace toruslife {

struct WorldOptions {
  std::optional<Size> size;
  std::optional<RuleSpec> rule;  // Wins over the file's; the file's grid stays unless it has one.
  std::optional<std::uint64_t> seed;  // A fresh one if absent.
  double density = 0.5;
  /// The size of a soup's grid, and the least that is chosen for a pattern.
  Size usual_size{1024, 1024};
};

/// A pattern would have been clipped.
class PatternTooLarge : public InputError {
 public:
  PatternTooLarge(Size pattern, Size grid);
  /// A grid that holds it, with a margin.
  [[nodiscard]] Size enough() const { return enough_; }

 private:
  Size enough_;
};

/// A soup if there is no pattern. The size comes from the options, else from the rule's suffix,
/// else it fits the pattern with a generous margin. Throws PatternTooLarge, or InputError if the
/// pattern has states that the rule lacks.
Start plan_world(const WorldOptions& options, std::shared_ptr<const Pattern> pattern = nullptr);

/// Short enough to read out and type again.
std::uint64_t fresh_seed();

}  // namespace toruslife
