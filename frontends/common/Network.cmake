# escape_network: how a front end finds a server, starts one, and keeps its seat on one.

pkg_check_modules(NETWORK_LOOP REQUIRED IMPORTED_TARGET GLOBAL libuv)
pkg_check_modules(NETWORK_WEB REQUIRED IMPORTED_TARGET GLOBAL libwebsockets libcurl)
find_package(Threads REQUIRED)

set(network_sources
  address.c connection.c connection_order.c connection_receive.c connection_send.c files.c
  home_address.c invitation.c own_server.c server_process.c web_request.c web_socket.c)
list(TRANSFORM network_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)

add_library(escape_network STATIC ${network_sources})
target_include_directories(escape_network PUBLIC ${PROJECT_SOURCE_DIR}/frontends)
target_link_libraries(escape_network PUBLIC escape_static PkgConfig::NETWORK_LOOP
                      PRIVATE escape_json_reader PkgConfig::NETWORK_WEB Threads::Threads)
