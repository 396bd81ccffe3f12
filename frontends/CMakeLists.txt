# The programs that people run, and the code that they share.

add_subdirectory(cli)
if(ESCAPE_WEB)
  add_subdirectory(web)
endif()
if(ESCAPE_TERMINAL)
  add_subdirectory(common)
  add_subdirectory(terminal)
endif()
