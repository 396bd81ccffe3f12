# find_package(escape) gives escape::escape, the shared library, and escape::static.

include(${CMAKE_CURRENT_LIST_DIR}/escape-targets.cmake)

# Some platforms have no shared libraries.
if(NOT TARGET escape::escape)
  add_library(escape::escape INTERFACE IMPORTED)
  set_target_properties(escape::escape PROPERTIES INTERFACE_LINK_LIBRARIES escape::static)
endif()
