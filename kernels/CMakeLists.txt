find_package(hwy REQUIRED)
find_package(TBB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp circuit/*.cpp cpu/*.cpp ops/*.cpp)
add_library(toruslife_kernels STATIC ${sources})
target_link_libraries(toruslife_kernels PUBLIC toruslife_core PRIVATE hwy::hwy TBB::tbb)

# These need their short loops unrolled, so that arrays of vectors stay in registers. Jump
# tables are left out, as some virtual machines run their indirect jumps very slowly.
set_source_files_properties(cpu/block_kernel.cpp cpu/range_kernel.cpp
                            PROPERTIES COMPILE_OPTIONS "-O3;-fno-jump-tables")

if(TORUSLIFE_HAS_CUDA)
  file(GLOB cuda_sources CONFIGURE_DEPENDS cuda/*.cpp cuda/*.cu)
  add_library(toruslife_cuda OBJECT ${cuda_sources})
  target_link_libraries(toruslife_cuda PUBLIC toruslife_core CUDA::cudart_static ${CMAKE_DL_LIBS})

  file(GLOB kernel_headers CONFIGURE_DEPENDS cuda/jit/* ops/ageing.hpp ops/portable.hpp)
  toruslife_embed(toruslife_cuda FUNCTION kernel_headers
                  BASE "${PROJECT_SOURCE_DIR}" FILES ${kernel_headers})

  target_link_libraries(toruslife_kernels PRIVATE toruslife_cuda)
  target_compile_definitions(toruslife_kernels PUBLIC TORUSLIFE_HAS_CUDA)
endif()
