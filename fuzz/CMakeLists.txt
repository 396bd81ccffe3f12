# libFuzzer targets. docs/reference/fuzzing.md says how to run them.

# escape_fuzzer(NAME SOURCES ... LIBRARIES ...)
function(escape_fuzzer name)
  cmake_parse_arguments(FUZZER "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${FUZZER_SOURCES})
  target_link_libraries(${name} PRIVATE ${FUZZER_LIBRARIES})
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endfunction()

include(Library.cmake)
if(TARGET escape-server AND TARGET escape-ssh)
  include(Programs.cmake)
endif()
