find_package(SDL2 2.0.22 REQUIRED)

# Debian's Dear ImGui comes with a pkg-config file, and conda-forge's with a CMake package.
find_package(imgui CONFIG QUIET)
if(TARGET imgui::imgui)
  set(imgui imgui::imgui)
else()
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
  find_path(IMGUI_BACKENDS imgui_impl_opengl3.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends
            REQUIRED)
  target_include_directories(PkgConfig::imgui INTERFACE "${IMGUI_BACKENDS}")
  target_link_libraries(PkgConfig::imgui INTERFACE ${CMAKE_DL_LIBS})
  set(imgui PkgConfig::imgui)
endif()

# Debian: fonts-inter and fonts-fork-awesome. conda-forge: font-inter and qtawesome 1.3, whose Font
# Awesome 4.7 has the same icons.
set(font_roots $ENV{CONDA_PREFIX} ${CMAKE_PREFIX_PATH} /usr/share /usr/local/share)
set(font_folders fonts fonts/opentype/inter fonts/truetype/fork-awesome)
file(GLOB qtawesome "$ENV{CONDA_PREFIX}/lib/python3*/site-packages/qtawesome")
find_file(TORUSLIFE_TEXT_FONT Inter-Regular.otf
          PATHS ${font_roots} PATH_SUFFIXES ${font_folders} REQUIRED)
find_file(TORUSLIFE_HEADING_FONT Inter-SemiBold.otf
          PATHS ${font_roots} PATH_SUFFIXES ${font_folders} REQUIRED)
find_file(TORUSLIFE_ICON_FONT NAMES forkawesome-webfont.ttf fontawesome4-webfont-4.7.ttf
          PATHS ${font_roots} ${qtawesome} PATH_SUFFIXES ${font_folders} REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(toruslife_ui STATIC ${sources})
target_link_libraries(toruslife_ui PUBLIC toruslife_render ${imgui} SDL2::SDL2)
toruslife_embed(toruslife_ui FUNCTION font_files
                NAMED text "${TORUSLIFE_TEXT_FONT}" heading "${TORUSLIFE_HEADING_FONT}"
                      icons "${TORUSLIFE_ICON_FONT}")
