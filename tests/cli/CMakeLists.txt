find_package(nlohmann_json REQUIRED)

toruslife_add_tests(cli nlohmann_json::nlohmann_json)
add_dependencies(cli_tests toruslife)
target_compile_definitions(cli_tests PRIVATE TORUSLIFE_FOLDER="$<TARGET_FILE_DIR:toruslife>")
