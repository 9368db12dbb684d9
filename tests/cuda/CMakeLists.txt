# The parts of the CUDA engine that need no GPU.
if(TORUSLIFE_HAS_CUDA)
  toruslife_add_tests(cuda CUDA::toolkit)
  target_compile_definitions(cuda_tests PRIVATE TORUSLIFE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
