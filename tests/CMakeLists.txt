# The C tests. Those in Python are found by pytest.

find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# escape_test(NAME SOURCES ... LIBRARIES ...) builds a cmocka program, and has CTest run it.
function(escape_test name)
  cmake_parse_arguments(TEST "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${TEST_SOURCES})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name} PRIVATE ${TEST_LIBRARIES} PkgConfig::CMOCKA)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${name} COMMAND ${name})
endfunction()

add_subdirectory(library)
add_subdirectory(app)
add_subdirectory(bench)
if(TARGET escape_driver)
  add_subdirectory(driver)
endif()
if(ESCAPE_SERVER)
  add_subdirectory(server)
endif()
if(TARGET escape_window)
  add_subdirectory(window)
endif()
