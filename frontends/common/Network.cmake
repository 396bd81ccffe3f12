# escape_network: how a front end finds a server, starts one, and keeps its seat on one.

pkg_check_modules(NETWORK_WEB REQUIRED IMPORTED_TARGET GLOBAL libwebsockets libcurl)
find_package(Threads REQUIRED)

# escape_session: a client's side of the protocol, with no I/O.
set(session_sources session.c session_receive.c session_send.c)
list(TRANSFORM session_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)

add_library(escape_session STATIC ${session_sources})
target_include_directories(escape_session PUBLIC ${PROJECT_SOURCE_DIR}/frontends)
target_link_libraries(escape_session PUBLIC escape_addresses escape_json_reader)

set(network_sources
  connection.c connection_order.c files.c
  invitation.c own_server.c server_process.c web_request.c web_socket.c)
list(TRANSFORM network_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)

add_library(escape_network STATIC ${network_sources})
target_include_directories(escape_network PUBLIC ${PROJECT_SOURCE_DIR}/frontends)
target_link_libraries(escape_network PUBLIC escape_static escape_addresses escape_programs
                      PRIVATE escape_session PkgConfig::NETWORK_WEB Threads::Threads)
