# Small programs that show the library in use.

add_executable(open_the_trunk open_the_trunk.c)
target_link_libraries(open_the_trunk PRIVATE escape_shared)
set_target_properties(open_the_trunk PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
add_test(NAME example_open_the_trunk COMMAND open_the_trunk)
