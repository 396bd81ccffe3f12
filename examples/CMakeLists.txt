# Small programs that show the library in use.

foreach(example open_the_trunk ladder_of_sums)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE escape_shared)
  set_target_properties(${example} PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
endforeach()
add_test(NAME example_open_the_trunk COMMAND open_the_trunk)
