# CUDA for the build in environment.yml. It is apart because nvcc needs a g++ older than 16.
name: toruslife-cuda
channels:
  - conda-forge
  - nodefaults
dependencies:
  # CUDA 13 needs driver 580 or later. For an older one, change this to 12.9.
  - cuda-version >=13.2
  - cuda-nvcc
  - cuda-cudart-dev
  - cuda-nvrtc-dev
  - cuda-cccl
  - gxx
