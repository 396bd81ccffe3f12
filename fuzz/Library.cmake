# The library's fuzzers: saves, and actions.

foreach(name fuzz_save fuzz_actions)
  escape_fuzzer(${name} SOURCES ${name}.c playing.c ${PROJECT_SOURCE_DIR}/tests/library/well_formed.c
                LIBRARIES escape_proof)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
endforeach()
