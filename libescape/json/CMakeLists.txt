# The protocol's JSON: a writer with no dependency, and a reader on cJSON.

add_library(escape_json_writer STATIC base64.c room_code.c terms.c writer.c write_action.c
                                      write_delta.c write_profile.c write_view.c)
target_include_directories(escape_json_writer PUBLIC ${PROJECT_SOURCE_DIR}/libescape)
target_link_libraries(escape_json_writer PUBLIC escape_static)
escape_portable(escape_json_writer)

# Only the server and its clients need the reader.
find_package(PkgConfig QUIET)
if(ESCAPE_SERVER OR ESCAPE_TERMINAL)
  pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
elseif(PKG_CONFIG_FOUND)
  pkg_check_modules(CJSON QUIET IMPORTED_TARGET GLOBAL libcjson)
endif()

if(CJSON_FOUND)
  add_library(escape_json_reader STATIC mirror.c read_action.c read_profile.c reader.c)
  target_link_libraries(escape_json_reader PUBLIC escape_json_writer PkgConfig::CJSON)
  escape_portable(escape_json_reader)
endif()
