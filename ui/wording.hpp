// Numbers as the panels write and read them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.hpp"

namespace toruslife {

/// "1,234,567".
std::string grouped(std::uint64_t number);
/// Three figures at most: "950", "12.5 k", "47.7 T".
std::string abbreviated(double number);
/// "1024 × 768".
std::string dimensions(Size size);

/// "512 MiB".
std::string memory_size(std::uint64_t bytes);
/// At most 32 letters of an ASCII text, such as a rule.
std::string elided(std::string text);

/// Reads "1000000", "1,000,000" or "1 000 000". Empty for anything else.
std::optional<std::uint64_t> parse_count(std::string_view text);

}  // namespace toruslife
