// Highway's settings. Include this before any of its headers, so that every file dispatches among
// the same instruction sets.
#pragma once

// Ice Lake and Zen 4 shift bits across two words in one instruction.
#define HWY_WANT_AVX3_DL

// SSSE3 adds nothing that SSE4 lacks. Vectors of unknown size cannot be members or array elements.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
