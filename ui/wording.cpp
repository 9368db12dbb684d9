#include "ui/wording.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

namespace toruslife {

namespace {

/// The number in the first of these powers of `base` that leaves three figures at most.
std::pair<double, char> with_prefix(double number, double base, std::string_view prefixes) {
  for (const char prefix : prefixes) {
    number /= base;
    if (number < 999.5) return {number, prefix};
  }
  return {number, prefixes.back()};
}

}  // namespace

std::string grouped(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

std::string abbreviated(double number) {
  if (number < 999.5) return fmt::format("{:.3g}", number);
  const auto [count, prefix] = with_prefix(number, 1000, "kMGTPE");
  return fmt::format("{:.3g} {}", count, prefix);
}

std::string dimensions(Size size) {
  return fmt::format("{} × {}", size.width, size.height);
}

std::string memory_size(std::uint64_t bytes) {
  if (bytes < 1000) return fmt::format("{} B", bytes);
  const auto [count, prefix] = with_prefix(bytes, 1024, "KMGTPE");
  return fmt::format("{:.{}f} {}iB", count, count < 9.95 ? 1 : 0, prefix);
}

std::string elided(std::string text) {
  constexpr std::size_t kLongest = 32;
  return text.size() <= kLongest ? std::move(text) : text.substr(0, kLongest - 3) + "...";
}

std::optional<std::uint64_t> parse_count(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char c) { return c == ',' || c == ' '; });
  std::uint64_t count = 0;
  const char* last = digits.data() + digits.size();
  const auto [end, error] = std::from_chars(digits.data(), last, count);
  if (error != std::errc() || end != last) return std::nullopt;
  return count;
}

}  // namespace toruslife
