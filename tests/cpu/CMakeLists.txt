find_package(hwy REQUIRED)
find_package(TBB REQUIRED)

toruslife_add_tests(cpu hwy::hwy TBB::tbb)
