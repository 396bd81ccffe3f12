# The library's rules, its properties, the bots and the checks.

add_library(library_test_support STATIC company.c keepsake.c support.c well_formed.c)
target_include_directories(library_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(library_test_support PUBLIC escape_proof PkgConfig::CMOCKA)

foreach(subject attic bot_hearing bot_replies bot_restraint bot_wording checks fairness flow
                garden garden_bots help presence properties riddles saves story talk tools tower
                tower_bots views)
  escape_test(test_${subject} SOURCES test_${subject}.c LIBRARIES library_test_support)
endforeach()

target_sources(test_checks PRIVATE safe.c)
target_compile_options(test_checks PRIVATE -fno-strict-aliasing)

set(FIXTURES ${CMAKE_CURRENT_SOURCE_DIR}/fixtures)
target_compile_definitions(test_saves PRIVATE FIXTURES="${FIXTURES}")

# docs/formats.md says when each of these may be run.
add_executable(write_fixture write_fixture.c)
target_link_libraries(write_fixture PRIVATE library_test_support)
set_target_properties(write_fixture PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set(SEEDS ${PROJECT_SOURCE_DIR}/fuzz/corpus/save)
add_custom_target(pin_save
  COMMAND write_fixture > ${FIXTURES}/story-v1.save
  COMMAND write_fixture > ${SEEDS}/everything
  COMMAND sh -c "for id in $($0 list); do $1 $id > $2/$id; done"
          $<TARGET_FILE:escape_tool> $<TARGET_FILE:write_fixture> ${SEEDS}
  DEPENDS escape_tool write_fixture VERBATIM)
add_custom_target(pin_demo COMMAND escape_tool demo | tail -n 1 > ${FIXTURES}/demo.txt)
