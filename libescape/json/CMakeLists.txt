# Views, events and actions as JSON.

add_library(escape_json_writer STATIC writer.c write_action.c write_delta.c write_view.c)
target_include_directories(escape_json_writer PUBLIC ${PROJECT_SOURCE_DIR}/libescape)
target_link_libraries(escape_json_writer PUBLIC escape_static)
escape_portable(escape_json_writer)
