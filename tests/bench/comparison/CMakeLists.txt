# The load generator and the bare relay, for tests/bench/compare.

pkg_check_modules(COMPARE_JSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(COMPARE_NET REQUIRED IMPORTED_TARGET libuv libwebsockets)

add_executable(compare_load
  load/basics.c load/crowd.c load/dialect_colyseus.c load/dialect_escape.c load/dialect_relay.c
  load/dialect_socketio.c load/frames.c load/histogram.c load/link.c load/main.c load/marks.c
  load/schedule.c)
target_link_libraries(compare_load PRIVATE PkgConfig::COMPARE_JSON m)

add_executable(compare_relay relay.c)
target_link_libraries(compare_relay PRIVATE PkgConfig::COMPARE_NET)

set_target_properties(compare_load compare_relay PROPERTIES
                      COMPILE_DEFINITIONS _GNU_SOURCE
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
