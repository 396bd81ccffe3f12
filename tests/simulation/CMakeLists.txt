# The seeded simulation of faults. docs/reference/faults.md says how to run it.

add_library(simulation OBJECT
  admission.c censor.c client.c disk.c host.c ledger.c network.c player.c record.c run.c sockets.c
  storm.c watch.c ../support/puzzle_shown.c)
target_include_directories(simulation PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(simulation PUBLIC escape_proof escape_server_rooms escape_session)
foreach(watched game_apply game_load game_next_event game_save game_view replay_step)
  target_link_options(simulation INTERFACE LINKER:--wrap=escape_${watched})
endforeach()

add_executable(simulate simulate.c)
target_link_libraries(simulate PRIVATE simulation)
set_target_properties(simulate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# A few seeds on whichever build this is. ./check runs many more on the release build.
add_test(NAME simulation COMMAND simulate 1 100)
escape_test(test_planted_faults SOURCES test_planted_faults.c LIBRARIES simulation)
