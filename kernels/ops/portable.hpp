// For code that is compiled for the host, by nvcc and by NVRTC, which has no standard headers.
#pragma once

#ifdef __CUDACC__
#define TORUSLIFE_SHARED __host__ __device__ __forceinline__
#else
#define TORUSLIFE_SHARED inline __attribute__((always_inline))
#endif

// An array stays in registers, and masks become constants, only if their loops are unrolled.
#ifdef __CUDA_ARCH__
#define TORUSLIFE_UNROLL _Pragma("unroll")
#elif defined(__CUDACC__)
#define TORUSLIFE_UNROLL
#else
#define TORUSLIFE_UNROLL _Pragma("GCC unroll 32")
#endif
