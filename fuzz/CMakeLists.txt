# libFuzzer targets. docs/files.md says how to run them.

foreach(name rule pattern)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE toruslife_core)
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()
