# The programs that people run, and the code that they share.

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/cli/CMakeLists.txt)
  add_subdirectory(cli)
endif()
if(ESCAPE_TERMINAL)
  add_subdirectory(common)
  add_subdirectory(terminal)
endif()
