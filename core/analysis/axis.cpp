#include "core/analysis/axis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace toruslife {
namespace {

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in `parts` steps.
std::uint64_t round_step(std::uint64_t span, int parts) {
  for (std::uint64_t power = 1;; power *= 10) {
    for (const std::uint64_t step : {power, 2 * power, 5 * power}) {
      if (step >= (span + parts - 1) / parts) return step;
    }
  }
}

/// In the largest unit that `high` reaches, and in which `step` needs two decimals at most.
std::string label_of(std::uint64_t value, std::uint64_t step, std::uint64_t high) {
  std::uint64_t unit = 1;
  const char* prefix = " kMGTPE";
  for (; high / unit >= 1000 && step / unit >= 10; unit *= 1000) ++prefix;
  if (unit == 1 || value == 0) return fmt::format("{}", fmt::group_digits(value));
  return fmt::format("{}{}", static_cast<double>(value) / static_cast<double>(unit), *prefix);
}

Axis linear_axis(std::uint64_t low, std::uint64_t high, std::uint64_t step) {
  Axis axis{low, high};
  for (std::uint64_t value = (low + step - 1) / step * step; value <= high; value += step) {
    axis.ticks.push_back({value, label_of(value, step, high)});
  }
  return axis;
}

}  // namespace

double Axis::share_of(std::uint64_t value) const {
  if (value <= low) return 0;
  const auto ratio = [](std::uint64_t a, std::uint64_t b) {
    return static_cast<double>(a) / static_cast<double>(b);
  };
  return logarithmic ? std::log(ratio(value, low)) / std::log(ratio(high, low))
                     : ratio(value - low, high - low);
}

Axis tight_axis(std::uint64_t least, std::uint64_t most, int parts) {
  most = std::max(most, least + 1);
  return linear_axis(least, most, round_step(most - least, parts));
}

Axis round_axis(std::uint64_t least, std::uint64_t most, int parts) {
  if (least == most) {  // A level line then lies in the middle.
    least -= least > 0 ? 1 : 0;
    ++most;
  }
  const std::uint64_t step = round_step(most - least, parts);
  return linear_axis(least / step * step, (most + step - 1) / step * step, step);
}

Axis log_axis(std::uint64_t least, std::uint64_t most, int parts) {
  std::vector<std::uint64_t> powers{1};
  while (powers[0] * 10 <= least) powers[0] *= 10;
  while (powers.size() < 2 || powers.back() < most) powers.push_back(powers.back() * 10);

  Axis axis{powers.front(), powers.back(), true};
  const std::size_t stride = (powers.size() - 2) / parts + 1;
  for (std::size_t index = 0; index < powers.size(); index += stride) {
    for (const std::uint64_t value : {powers[index], 2 * powers[index], 5 * powers[index]}) {
      if (value <= axis.high) axis.ticks.push_back({value, label_of(value, value, value)});
      if (powers.size() > 3) break;  // No room for the twos and fives.
    }
  }
  return axis;
}

}  // namespace toruslife
