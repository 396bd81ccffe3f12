# Small programs that show the library in use.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)

foreach(example smallest_host ladder_of_sums)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE escape::escape)
endforeach()

add_subdirectory(own_puzzle)
