# The library's fuzzers: saves and replays, actions, and Nook.

foreach(name fuzz_save fuzz_actions)
  escape_fuzzer(${name} SOURCES ${name}.c playing.c ${PROJECT_SOURCE_DIR}/tests/library/well_formed.c
                                ${PROJECT_SOURCE_DIR}/examples/own_puzzle/lighthouse.c
                LIBRARIES escape_proof escape_solo_player)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests
                                             ${PROJECT_SOURCE_DIR}/examples)
endforeach()
target_sources(fuzz_save PRIVATE replays.c)
target_sources(fuzz_actions PRIVATE ${PROJECT_SOURCE_DIR}/tests/library/rigging.c)
target_compile_options(fuzz_actions PRIVATE -fno-strict-aliasing)

escape_fuzzer(fuzz_nook SOURCES fuzz_nook.c ${PROJECT_SOURCE_DIR}/tests/library/chaos.c
                                ${PROJECT_SOURCE_DIR}/tests/library/well_formed.c
              LIBRARIES escape_jigsaw_player)
target_include_directories(fuzz_nook PRIVATE ${PROJECT_SOURCE_DIR}/tests)
