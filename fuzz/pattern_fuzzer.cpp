// Any bytes are refused with InputError, or are a pattern that each format reads back the same.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "core/error.hpp"
#include "core/formats/read.hpp"
#include "core/formats/write.hpp"

namespace toruslife {
namespace {

constexpr std::int64_t kLongestSide = 400;

/// A few bytes may rightly ask for gigabytes, which would leave no time for other inputs.
std::optional<Pattern> parse_if_small(std::string_view bytes) {
  int reports = 0;
  try {
    return parse_pattern(bytes, [&reports](double) {
      if (++reports > 3) throw Cancelled();
    });
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const Cancelled&) {
    return std::nullopt;
  }
}

Pattern live_cells_of(const Pattern& pattern) {
  Pattern live = pattern_of(pattern.cells.read(pattern.cells.bounds().value_or(Rect{})));
  live.cells.widen(kMaxPlanes);
  return live;
}

void check_round_trip(const Pattern& pattern, Format format) {
  std::string text;
  try {
    text = pattern_text(pattern, format);
  } catch (const InputError&) {
    return;
  }
  const Pattern again = parse_pattern(text);
  if (again.generation != pattern.generation ||
      live_cells_of(again).cells.tiles() != live_cells_of(pattern).cells.tiles() ||
      (pattern.rule && again.rule->rule != pattern.rule->rule)) {
    std::abort();
  }
}

}  // namespace
}  // namespace toruslife

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace toruslife;
  const std::optional<Pattern> pattern =
      parse_if_small({reinterpret_cast<const char*>(data), size});
  if (!pattern || std::max(pattern->box.width, pattern->box.height) > kLongestSide) return 0;
  // One format an input: writing costs far more than reading.
  check_round_trip(*pattern, static_cast<Format>(size % 3));
  return 0;
}
