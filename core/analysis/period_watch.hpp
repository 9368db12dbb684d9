// Notices that a run has come back to an earlier state, from the hashes of few of its generations.
//
// Giant steps: around generation T, every m-th generation is a landmark, with m near sqrt(T) / 2.
// Most periods soon make two landmarks equal. Baby steps: each time T grows fourfold, m generations
// in a row are compared with the landmarks, and one of them equals a landmark if the run has
// repeated at all. A run of T generations thus takes about 6 sqrt(T) hashes.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <unordered_map>

namespace toruslife {

inline constexpr std::uint64_t kNever = std::numeric_limits<std::uint64_t>::max();

class PeriodWatch {
 public:
  /// A run that will stop at `last` gets baby steps just before it.
  explicit PeriodWatch(std::uint64_t first, std::uint64_t last = kNever)
      : first_(first), last_age_(last - first) {}

  /// The generation that must be shown next. Showing earlier ones too only finds a repeat sooner.
  [[nodiscard]] std::uint64_t next_stop() const { return first_ + next_age_; }

  /// Generations come in rising order. If an earlier one had this hash, gives the distance to it:
  /// a multiple of the period, unless the hashes collided.
  std::optional<std::uint64_t> observe(std::uint64_t generation, std::uint64_t hash);

 private:
  using AgeByHash = std::unordered_map<std::uint64_t, std::uint64_t>;

  [[nodiscard]] std::uint64_t stop_after(std::uint64_t age) const;

  std::uint64_t first_;  // An age counts from here.
  std::uint64_t last_age_;
  std::uint64_t next_age_ = 0;
  AgeByHash landmarks_;
  AgeByHash recent_;  // The others, which are forgotten now and then.
};

}  // namespace toruslife
