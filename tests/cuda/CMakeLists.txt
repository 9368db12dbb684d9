# The parts of the CUDA engine that need no GPU.
if(TORUSLIFE_HAS_CUDA)
  toruslife_add_tests(cuda CUDA::toolkit)
endif()
