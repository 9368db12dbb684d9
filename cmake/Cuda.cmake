# Enables the CUDA language where a toolkit exists, and sets TORUSLIFE_HAS_CUDA.

set(TORUSLIFE_HAS_CUDA OFF)
if(TORUSLIFE_CUDA)
  find_package(CUDAToolkit 12.8 QUIET)
endif()
if(NOT TORUSLIFE_CUDA OR NOT CUDAToolkit_FOUND OR NOT CUDAToolkit_NVCC_EXECUTABLE)
  message(NOTICE "Building the CPU engine only; the CUDA engine needs CUDA Toolkit 12.8 or later")
  return()
endif()

if(NOT CMAKE_CUDA_COMPILER)
  set(CMAKE_CUDA_COMPILER "${CUDAToolkit_NVCC_EXECUTABLE}")
endif()

# nvcc refuses a host compiler that is newer than it knows, as that of CUDA 13.2 does GCC 16.
function(nvcc_accepts accepted compiler)
  execute_process(COMMAND "${CMAKE_CUDA_COMPILER}" -ccbin "${compiler}" -E -x cu /dev/null
                  RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(NOT status EQUAL 0)
    set(${accepted} FALSE PARENT_SCOPE)
  endif()
endfunction()
cmake_path(GET CMAKE_CUDA_COMPILER PARENT_PATH nvcc_folder)  # conda puts a suitable g++ there.
find_program(CMAKE_CUDA_HOST_COMPILER
             NAMES $ENV{CUDAHOSTCXX} "${CMAKE_CXX_COMPILER}" g++ g++-15 g++-14 g++-13 g++-12
             HINTS "${nvcc_folder}" VALIDATOR nvcc_accepts)
if(NOT CMAKE_CUDA_HOST_COMPILER)
  message(FATAL_ERROR
          "The nvcc of CUDA ${CUDAToolkit_VERSION} accepts no g++ that was found. Install an older "
          "one beside GCC 16, such as g++-14, or set CUDAHOSTCXX to one. For the CPU engine alone, "
          "run: cmake -S \"${PROJECT_SOURCE_DIR}\" -B \"${PROJECT_BINARY_DIR}\" -DTORUSLIFE_CUDA=OFF")
endif()
unset(ENV{CUDAHOSTCXX})  # Or enable_language would take it even if nvcc refused it.

# The step kernels are compiled at run time for the card in use. The others get machine code for
# the common generations, which spares a pause at the first launch, and PTX for any other.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
  set(CMAKE_CUDA_ARCHITECTURES 75 80-real 90-real 120-real)
endif()
enable_language(CUDA)

# The host compiler's folders would put its older libstdc++ ahead of the one that the program needs.
# Targets name the CUDA runtime themselves.
set(CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES "")
set(CMAKE_CUDA_RUNTIME_LIBRARY None)

set(CMAKE_CUDA_STANDARD 20)  # The newest that nvcc has.
set(CMAKE_CUDA_STANDARD_REQUIRED ON)
add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr;--threads=0>")
set(TORUSLIFE_HAS_CUDA ON)

# NVRTC is opened at run time, and is looked for in this toolkit before the system's folders.
cmake_path(GET CUDA_nvrtc_LIBRARY PARENT_PATH nvrtc_folder)
list(APPEND CMAKE_BUILD_RPATH "${nvrtc_folder}")
list(APPEND CMAKE_INSTALL_RPATH "${nvrtc_folder}")
