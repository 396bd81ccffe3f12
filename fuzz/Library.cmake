# The library's fuzzers: saves, and actions.

foreach(name fuzz_save fuzz_actions)
  escape_fuzzer(${name} SOURCES ${name}.c playing.c ${PROJECT_SOURCE_DIR}/tests/library/well_formed.c
                LIBRARIES escape_proof escape_solo_player)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
endforeach()
target_sources(fuzz_actions PRIVATE ${PROJECT_SOURCE_DIR}/tests/library/rigging.c)
target_compile_options(fuzz_actions PRIVATE -fno-strict-aliasing)
