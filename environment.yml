# The compiler and the libraries, without root and on any Linux distribution. CUDA is in
# environment-cuda.yml. docs/install.md has the commands.
name: toruslife
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Tools
  - cmake >=4.4
  - ninja
  - pkg-config
  - gxx_linux-64 >=16  # Unlike plain gxx, it also points CMake at these libraries.
  # Engines, files and command line
  - giflib
  - cli11 >=2.7
  - fmt >=12
  - libhwy >=1.4
  - libpng
  - nlohmann_json >=3.12
  - spdlog >=1.17
  - tbb-devel >=2023
  - tomlplusplus
  - zlib
  - libiconv
  # Window
  - font-inter
  - glew
  - imgui >=1.92
  - libgl-devel
  - libopengl-devel
  - libvulkan-headers
  - qtawesome 1.3.*  # Only for its Font Awesome 4.7, which later releases lack.
  - sdl2
  # Tests
  - gtest >=1.18
  - xdotool
  - xorg-libx11
  - xorg-xorgproto
