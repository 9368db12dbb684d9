cmake_minimum_required(VERSION 4.4)
project(toruslife VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Game of Life on a torus, stepped on the GPU")

option(TORUSLIFE_CUDA "Build the CUDA engine if the CUDA Toolkit is found" ON)
option(TORUSLIFE_TESTS "Build the tests" ON)
option(TORUSLIFE_FUZZ "Build the fuzzers, and all else under ASan and UBSan; needs clang" OFF)
set(TORUSLIFE_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Compiler)
include(Cuda)
include(Embed)

if(TORUSLIFE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=address,undefined)
  add_subdirectory(fuzz)
endif()

# Each folder is one library, and links only those before it.
add_subdirectory(core)
add_subdirectory(kernels)
add_subdirectory(render)
add_subdirectory(ui)
add_subdirectory(app)

include(Install)

if(TORUSLIFE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
