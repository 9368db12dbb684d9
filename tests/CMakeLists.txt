find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(toruslife_test_support STATIC ${sources})
target_link_libraries(toruslife_test_support PUBLIC toruslife_kernels GTest::gtest)

# toruslife_add_tests(FOLDER [LIBRARY...]) makes the program FOLDER_tests from tests/FOLDER/*.cpp.
function(toruslife_add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/${folder}/*.cpp")
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE toruslife_test_support GTest::gtest_main ${ARGN})
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES TIMEOUT 600)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
