// One reader for each format. Each starts at the top of the text and reads to its end, and throws
// InputError with the cursor on the line at fault.
#pragma once

#include <string_view>

#include "core/formats/pattern_builder.hpp"
#include "core/formats/text_reader.hpp"

namespace toruslife::formats {

using Reader = void (*)(TextReader& text, PatternBuilder& builder);

/// Takes any words before the header line as comments.
void read_rle(TextReader& text, PatternBuilder& builder);
void read_headerless_rle(TextReader& text, PatternBuilder& builder);
void read_plaintext(TextReader& text, PatternBuilder& builder);
/// Life 1.05 and 1.06.
void read_life(TextReader& text, PatternBuilder& builder);
void read_macrocell(TextReader& text, PatternBuilder& builder);
void read_mcell(TextReader& text, PatternBuilder& builder);

/// Whether a line starts "x =".
bool is_rle_header(std::string_view line);

/// Chooses by the content, and leaves the cursor where that reader starts.
Reader recognise(TextReader& text, PatternBuilder& builder);

}  // namespace toruslife::formats
