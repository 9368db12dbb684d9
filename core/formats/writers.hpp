// One writer for each format, and what they share.
#pragma once

#include <string>
#include <string_view>

#include "core/formats/byte_stream.hpp"
#include "core/formats/pattern.hpp"
#include "core/progress.hpp"

namespace toruslife::formats {

void write_rle(const Pattern& pattern, const ByteSink& sink, const Progress& progress);
void write_plaintext(const Pattern& pattern, const ByteSink& sink, const Progress& progress);
void write_macrocell(const Pattern& pattern, const ByteSink& sink, const Progress& progress);

/// With the grid's suffix, if it has a size.
std::string spelling_of(const RuleSpec& spec);

/// Whether the cells need the notation for more than two states.
bool has_many_states(const Pattern& pattern);

/// What starts each kind of line of a description.
struct Tags {
  std::string_view name = "#N ";
  std::string_view author = "#O ";
  std::string_view comment = "#C ";
};
std::string description_lines(const Description& description, const Tags& tags = {});

}  // namespace toruslife::formats
