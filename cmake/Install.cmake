# What `cmake --install` puts in place, and the Debian package that `cpack` makes of it.

include(GNUInstallDirs)

# The installed program finds libraries outside the system's folders, such as a conda environment's,
# where the build did. It is built with that path, or CMake would pad it with empty entries, which
# load libraries from the working folder.
set_target_properties(toruslife PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON
                                           BUILD_WITH_INSTALL_RPATH ON)

# A compiler from outside the distribution has a newer C++ library than the distribution does, so
# that goes with the program.
find_library(cxx_library stdc++ PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
             NO_DEFAULT_PATH NO_CACHE REQUIRED)
file(REAL_PATH "${cxx_library}" cxx_library)
if(NOT cxx_library MATCHES "^(/usr)?/lib")
  install(FILES "${cxx_library}" DESTINATION lib/toruslife RENAME libstdc++.so.6)
  set_property(TARGET toruslife PROPERTY
               INSTALL_RPATH "$ORIGIN/../lib/toruslife" ${CMAKE_INSTALL_RPATH})
endif()

set(data "${CMAKE_INSTALL_DATADIR}")
install(TARGETS toruslife)
install(FILES packaging/toruslife.desktop DESTINATION "${data}/applications")
install(FILES packaging/toruslife.xml DESTINATION "${data}/mime/packages")
install(FILES assets/icons/toruslife.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES assets/icons/toruslife.png DESTINATION "${data}/icons/hicolor/256x256/apps")
install(DIRECTORY docs TYPE DOC PATTERN "*.1" EXCLUDE)

set(man_page "${PROJECT_BINARY_DIR}/toruslife.1.gz")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS docs/toruslife.1)
file(ARCHIVE_CREATE OUTPUT "${man_page}" PATHS "${PROJECT_SOURCE_DIR}/docs/toruslife.1"
     FORMAT raw COMPRESSION GZip ENCODING OEM)  # The raw format refuses the default encoding.
install(FILES "${man_page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# The fonts are inside the program, so their licences go with it.
foreach(font fonts-inter fonts-fork-awesome)
  install(FILES "/usr/share/doc/${font}/copyright" TYPE DOC RENAME "copyright.${font}" OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_CONTACT "The toruslife maintainers" CACHE STRING "The package's maintainer")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Runs Life and related cellular automata on grids of billions of cells, in a
window or from the command line. It uses an NVIDIA GPU where there is one,
and the CPU otherwise.]])
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Beyond what is linked: SDL loads the OpenGL library at run time.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "zenity | kdialog, hicolor-icon-theme, shared-mime-info")
if(TORUSLIFE_HAS_CUDA)
  # Only suggested, by NVIDIA's name and by Debian's: without it the CPU engine runs.
  set(major ${CUDAToolkit_VERSION_MAJOR})
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS
      "cuda-nvrtc-${major}-${CUDAToolkit_VERSION_MINOR} | libnvrtc${major}")
endif()
include(CPack)
