# The programs that people run, and the code that they share.

if(ESCAPE_TERMINAL)
  include(common/Network.cmake OPTIONAL)
endif()
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/cli/CMakeLists.txt)
  add_subdirectory(cli)
endif()
