# The window client again, with a virtual controller, touch screen and clock for the tests to work.

add_executable(window_with_gadgets gadgets.c)
target_link_libraries(window_with_gadgets PRIVATE escape_window)
set_target_properties(window_with_gadgets PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
