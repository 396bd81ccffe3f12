# The library's rules, its properties, the bots and the checks.

add_library(trials_rigging STATIC rigging.c)
target_include_directories(trials_rigging PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(trials_rigging PUBLIC escape_solo_player)
target_compile_options(trials_rigging PRIVATE -fno-strict-aliasing)

add_library(library_test_support STATIC company.c couple.c keepsake.c parlour.c support.c
                                        well_formed.c workshop.c)
target_include_directories(library_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(library_test_support PUBLIC escape_proof trials_rigging PkgConfig::CMOCKA)

foreach(subject attic attic_forms attic_personal bad_input
                bot_company bot_hearing bot_replies bot_restraint bot_wording checks fairness flow
                garden garden_bots help ladder master master_advice own_parts own_play presence
                profile properties riddles saves story talk tools tower tower_bots tower_forms
                trials trials_balance trials_flow trials_timed views)
  escape_test(test_${subject} SOURCES test_${subject}.c LIBRARIES library_test_support)
endforeach()

add_library(simulated_pairs STATIC pairs.c)
target_include_directories(simulated_pairs PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(simulated_pairs PUBLIC escape_proof m)
escape_test(test_master_spread SOURCES test_master_spread.c LIBRARIES library_test_support simulated_pairs)

add_library(nook_chaos STATIC chaos.c well_formed.c)
target_include_directories(nook_chaos PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(nook_chaos PUBLIC escape_jigsaw_player)

add_library(nook_test_support STATIC jigsaw.c)
target_link_libraries(nook_test_support PUBLIC library_test_support nook_chaos)

foreach(subject access aids cut flow frames gestures pieces properties)
  escape_test(test_nook_${subject} SOURCES test_nook_${subject}.c LIBRARIES nook_test_support)
endforeach()

target_sources(test_checks PRIVATE safe.c)
target_compile_options(test_checks PRIVATE -fno-strict-aliasing)

set(FIXTURES ${CMAKE_CURRENT_SOURCE_DIR}/fixtures)
foreach(subject ladder nook_flow saves trials_flow)
  target_compile_definitions(test_${subject} PRIVATE FIXTURES="${FIXTURES}")
endforeach()

# docs/reference/formats.md says when this may be run.
add_executable(write_fixture write_fixture.c)
target_link_libraries(write_fixture PRIVATE nook_test_support)
set_target_properties(write_fixture PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set(SEEDS ${PROJECT_SOURCE_DIR}/fuzz/corpus/save)
add_custom_target(pin_save
  COMMAND write_fixture > ${FIXTURES}/story-v1.save
  COMMAND write_fixture > ${SEEDS}/everything
  COMMAND write_fixture couple > ${FIXTURES}/couple-v1.save
  COMMAND write_fixture couple > ${SEEDS}/couple
  COMMAND sh -c "for id in $($0 list); do $1 $id > $2/$id; done"
          $<TARGET_FILE:escape_tool> $<TARGET_FILE:write_fixture> ${SEEDS}
  COMMAND write_fixture trials > ${FIXTURES}/trials-v1.save
  COMMAND write_fixture ladder > ${FIXTURES}/ladder-v1.save
  COMMAND sh -c "for kind in trials ladder 1 2 3 4 5 6; do $0 $kind > $1/solo_$kind; done"
          $<TARGET_FILE:write_fixture> ${SEEDS}
  COMMAND write_fixture nook > ${FIXTURES}/nook-v1.save
  COMMAND write_fixture nook > ${PROJECT_SOURCE_DIR}/fuzz/corpus/nook/save
  DEPENDS escape_tool write_fixture VERBATIM)
