// What a pattern file may ask for. docs/files.md states these figures.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/geometry.hpp"

namespace toruslife {

/// A file's text, after any decompression. The RLE of a 262144² soup takes 48 GiB.
inline constexpr std::uint64_t kMaxTextBytes = std::uint64_t{64} << 30;

/// At each point of a gzip stream, its text is at most the allowance plus the ratio times the bytes
/// read. The files that we write stay under the ratio, and decompression bombs are far over it.
inline constexpr std::uint64_t kGzipAllowance = std::uint64_t{128} << 20;
inline constexpr std::uint64_t kMaxGzipRatio = 256;

/// One line, other than a line of RLE or plaintext cells.
inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;
/// All of a file's comments. Blank lines count too.
inline constexpr std::size_t kMaxCommentBytes = std::size_t{4} << 20;

/// The cells in a pattern's rectangle, whose sides are at most kMaxSide.
inline constexpr std::int64_t kMaxPatternArea = std::int64_t{1} << 40;
/// The same for saving as plaintext, which takes a byte a cell.
inline constexpr std::int64_t kMaxPlaintextArea = std::int64_t{1} << 32;

/// How far from the origin a file may place a cell.
inline constexpr std::int64_t kMaxCoordinate = std::int64_t{1} << 61;

inline constexpr int kMaxMacrocellDepth = 62;
inline constexpr std::uint64_t kMaxGeneration = 1'000'000'000'000'000'000;

/// The host memory that one pattern's cells may take: half of what the process may use.
std::uint64_t max_pattern_bytes();

/// Throws InputError if a pattern of this size is past the limits.
void check_pattern_size(Size size);
/// Throws OutOfMemory if this many bytes of cells are past the limit.
void check_pattern_bytes(double bytes);

}  // namespace toruslife
