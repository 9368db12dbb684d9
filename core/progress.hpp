#pragma once

#include <functional>

namespace toruslife {

/// A long job calls this every few milliseconds with the share done, 0 to 1. To cancel the job, it
/// throws Cancelled.
using Progress = std::function<void(double share_done)>;

inline void ignore_progress(double /*share_done*/) {}

/// The progress of part `index` of a job's `count` equal parts. It must not outlive `whole_job`.
inline Progress part_of(const Progress& whole_job, std::size_t index, std::size_t count) {
  return [&whole_job, index, count](double share_done) {
    whole_job((static_cast<double>(index) + share_done) / static_cast<double>(count));
  };
}

}  // namespace toruslife
