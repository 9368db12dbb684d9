#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "core/formats/limits.hpp"
#include "core/formats/writers.hpp"

namespace toruslife::formats {
namespace {

std::string header_of(const Pattern& pattern) {
  std::string header = description_lines(pattern.description, {"!Name: ", "!Author: ", "! "});
  if (pattern.rule) header += fmt::format("!Rule: {}\n", spelling_of(*pattern.rule));
  if (pattern.position) {
    header += fmt::format("!Position: {},{}\n", pattern.position->x, pattern.position->y);
  }
  if (pattern.generation != 0) header += fmt::format("!Generation: {}\n", pattern.generation);
  return header;
}

}  // namespace

void write_plaintext(const Pattern& pattern, const ByteSink& sink, const Progress& progress) {
  if (pattern.cells.highest_state() > 1) {
    throw InputError("plaintext holds only two states: save as .rle");
  }
  const Rect box = rect_at(pattern.box.origin(), {std::max<std::int64_t>(pattern.box.width, 1),
                                                  std::max<std::int64_t>(pattern.box.height, 1)});
  if (box.width * box.height > kMaxPlaintextArea) {
    throw InputError(fmt::format(
        "{} x {} cells are too many for plaintext, which takes a byte for each: save as .rle",
        box.width, box.height));
  }
  sink(header_of(pattern));
  const std::int64_t strip_rows = ceil_div(4 * kPieceBytes, box.width);
  std::string text;
  for (std::int64_t top = 0; top < box.height; top += strip_rows) {
    progress(static_cast<double>(top) / static_cast<double>(box.height));
    const std::int64_t rows = std::min(strip_rows, box.height - top);
    const Bitmap strip = pattern.cells.read({box.x, box.y + top, box.width, rows});
    text.assign(rows * (box.width + 1), '.');
    for (std::int64_t y = 0; y < rows; ++y) {
      char* cells = &text[y * (box.width + 1)];
      cells[box.width] = '\n';
      for (std::int64_t x = 0; std::uint64_t word : strip.row(0, y)) {
        for (; word != 0; word &= word - 1) cells[x + std::countr_zero(word)] = 'O';
        x += 64;
      }
    }
    sink(text);
  }
}

}  // namespace toruslife::formats
