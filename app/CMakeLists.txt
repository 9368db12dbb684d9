find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(X11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(toruslife ${sources})
target_link_libraries(toruslife PRIVATE toruslife_ui CLI11::CLI11 nlohmann_json::nlohmann_json
                                        PNG::PNG X11::X11)
set_source_files_properties(command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS TORUSLIFE_VERSION="${PROJECT_VERSION}")
