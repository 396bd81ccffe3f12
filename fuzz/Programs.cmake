# The fuzzers of the server and the front ends.

set(frontends ${PROJECT_SOURCE_DIR}/frontends)
pkg_check_modules(FUZZ_GLIB REQUIRED IMPORTED_TARGET glib-2.0>=2.68)
pkg_check_modules(FUZZ_SERVER REQUIRED IMPORTED_TARGET
                  libuv libwebsockets libssl libcurl libqrencode zlib)
pkg_check_modules(FUZZ_TERMINAL REQUIRED IMPORTED_TARGET ncursesw libqrencode)
pkg_check_modules(FUZZ_GATEWAY REQUIRED IMPORTED_TARGET libssh)

add_library(escape_fuzz_harness STATIC harness.c scratch.c)
target_compile_definitions(escape_fuzz_harness PUBLIC _GNU_SOURCE)
target_include_directories(escape_fuzz_harness PUBLIC . ${frontends})
target_link_libraries(escape_fuzz_harness PUBLIC PkgConfig::FUZZ_GLIB)

# A program's own objects as a library, from which a fuzzer takes only those that it calls.
function(escape_parts_of name program)
  add_library(${name} STATIC $<FILTER:$<TARGET_OBJECTS:${program}>,EXCLUDE,/main[.]c[.]o$>)
  add_dependencies(${name} ${program})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
  target_link_libraries(${name} PUBLIC escape_fuzz_harness ${ARGN})
endfunction()

escape_parts_of(escape_server_parts escape-server
                escape_programs escape_server_limits escape_server_rooms PkgConfig::FUZZ_SERVER)
escape_parts_of(escape_terminal_parts escape-term escape_driver PkgConfig::FUZZ_TERMINAL)

# Those that would end the process, or whose names would clash, are compiled again.
add_library(escape_flag_readers OBJECT ${frontends}/cli/main.c ${frontends}/common/launch.c
            ${frontends}/ssh/command.c ${frontends}/ssh/options.c ${frontends}/ssh/requests.c)
target_compile_definitions(escape_flag_readers PRIVATE ESCAPE_VERSION_TEXT="${PROJECT_VERSION}"
                           exit=leave_program main=tool_main options_read=gateway_options_read)
target_compile_options(escape_flag_readers PRIVATE -Wno-missing-prototypes)
target_link_libraries(escape_flag_readers PUBLIC escape_fuzz_harness escape_daemon escape_driver
                      PkgConfig::FUZZ_GATEWAY)
set_target_properties(escape_flag_readers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

escape_fuzzer(fuzz_wire SOURCES fuzz_wire.c LIBRARIES escape_fuzz_harness escape_server_rooms)
escape_fuzzer(fuzz_http SOURCES fuzz_http.c LIBRARIES escape_server_parts)
escape_fuzzer(fuzz_mirror SOURCES fuzz_mirror.c LIBRARIES escape_fuzz_harness escape_json_reader)
escape_fuzzer(fuzz_client SOURCES fuzz_client.c client/network.c LIBRARIES escape_terminal_parts)
escape_fuzzer(fuzz_files SOURCES fuzz_files.c LIBRARIES escape_terminal_parts)
escape_fuzzer(fuzz_text
  SOURCES fuzz_text.c text/addresses.c text/codes.c text/commands.c text/reports.c text/words.c
  LIBRARIES escape_jigsaw_player escape_server_parts escape_terminal_parts)
escape_fuzzer(fuzz_media
  SOURCES fuzz_media.c media/drawings.c media/keepsakes.c media/sprites.c
          ${frontends}/sdl/paint/art.c
  LIBRARIES escape_server_rooms escape_terminal_parts)
escape_fuzzer(fuzz_flags
  SOURCES fuzz_flags.c flags/client.c flags/gateway.c flags/server.c flags/tool.c
  LIBRARIES escape_flag_readers escape_server_parts)
