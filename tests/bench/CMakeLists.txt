# Benchmarks print figures, and are not tests. docs/measurements.md says how to run them.

add_executable(bench_library bench_library.c)
target_link_libraries(bench_library PRIVATE escape_proof)
set_target_properties(bench_library PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_executable(bench_steps bench_steps.c)
target_link_libraries(bench_steps PRIVATE escape::escape)
set_target_properties(bench_steps PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_executable(bench_trials bench_trials.c)
target_link_libraries(bench_trials PRIVATE trials_rigging)
set_target_properties(bench_trials PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_executable(bench_nook bench_nook.c)
target_link_libraries(bench_nook PRIVATE escape_jigsaw_player)
set_target_properties(bench_nook PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_executable(bench_master bench_master.c)
target_link_libraries(bench_master PRIVATE simulated_pairs)
set_target_properties(bench_master PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

if(ESCAPE_SERVER AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_subdirectory(comparison)
endif()
