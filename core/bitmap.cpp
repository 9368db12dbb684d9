#include "core/bitmap.hpp"

namespace toruslife {

Bitmap::Bitmap(Size size, int planes)
    : size_(size), planes_(planes), words_(row_start(planes, 0)) {}

int Bitmap::get(std::int64_t x, std::int64_t y) const {
  int state = 0;
  for (int plane = 0; plane < planes_; ++plane) {
    state |= static_cast<int>(row(plane, y)[x / 64] >> (x % 64) & 1) << plane;
  }
  return state;
}

void Bitmap::set(std::int64_t x, std::int64_t y, int state) {
  const std::uint64_t bit = std::uint64_t{1} << (x % 64);
  for (int plane = 0; plane < planes_; ++plane) {
    std::uint64_t& word = row(plane, y)[x / 64];
    word = (state >> plane & 1) != 0 ? word | bit : word & ~bit;
  }
}

std::uint64_t Bitmap::population() const {
  const std::size_t plane_words = row_start(1, 0);
  std::uint64_t count = 0;
  for (std::size_t index = 0; index < plane_words; ++index) {
    std::uint64_t occupied = 0;
    for (int plane = 0; plane < planes_; ++plane) occupied |= words_[plane * plane_words + index];
    count += std::popcount(occupied);
  }
  return count;
}

}  // namespace toruslife
