find_package(X11 REQUIRED)

toruslife_add_tests(window X11::X11)
add_dependencies(window_tests toruslife)
target_compile_definitions(window_tests PRIVATE TORUSLIFE_BINARY="$<TARGET_FILE:toruslife>")
