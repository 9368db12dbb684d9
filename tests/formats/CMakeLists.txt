find_package(PNG REQUIRED)
find_package(GIF REQUIRED)
find_package(ZLIB REQUIRED)

toruslife_add_tests(formats PNG::PNG GIF::GIF ZLIB::ZLIB)
