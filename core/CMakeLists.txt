find_package(Iconv REQUIRED)
# spdlog needs fmt anyway, and std::format adds 4 s to the compiling of each file that uses it.
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PNG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(GIF REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(toruslife_core STATIC ${sources})
target_include_directories(toruslife_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(toruslife_core
  PUBLIC fmt::fmt spdlog::spdlog Threads::Threads
  PRIVATE ZLIB::ZLIB Iconv::Iconv PNG::PNG GIF::GIF nlohmann_json::nlohmann_json
          tomlplusplus::tomlplusplus)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  # Keeps fmt::format in <fmt/core.h>, the header that is quickest to compile in older versions.
  target_compile_definitions(toruslife_core PUBLIC FMT_DEPRECATED_HEAVY_CORE)
endif()

file(GLOB_RECURSE assets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/*")
toruslife_embed(toruslife_core FUNCTION all_assets
                BASE "${PROJECT_SOURCE_DIR}/assets" FILES ${assets})
