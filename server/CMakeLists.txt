# escape-server. The rooms and the store are libraries, so that tests can drive them with no socket.

pkg_check_modules(SERVER_CRYPTO REQUIRED IMPORTED_TARGET GLOBAL libcrypto)
pkg_check_modules(SERVER_SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3)
pkg_check_modules(SERVER_NET REQUIRED IMPORTED_TARGET libuv libwebsockets libssl libcrypto libqrencode zlib)
include(${PROJECT_SOURCE_DIR}/frontends/common/Addresses.cmake)

add_library(escape_server_store STATIC buffer.c store/sqlite.c store/sqlite_jobs.c)
target_include_directories(escape_server_store PUBLIC .)
target_link_libraries(escape_server_store PUBLIC escape_json_writer PkgConfig::SERVER_SQLITE)

add_library(escape_server_rooms STATIC
  media/jpeg.c media/mp3.c
  rooms/admission.c rooms/errands.c rooms/greeting.c rooms/held_game.c rooms/hub.c
  rooms/inbox.c rooms/keeping.c rooms/master.c rooms/order.c rooms/outbox.c rooms/publish.c
  rooms/room.c rooms/secrets.c rooms/table.c rooms/timing.c rooms/uploads.c rooms/visitor.c)
target_link_libraries(escape_server_rooms PUBLIC escape_server_store escape_json_reader
                      PRIVATE PkgConfig::SERVER_CRYPTO)

add_executable(escape-server
  main.c options.c tunnel_log.c web_files.c net/analytics.c net/announce.c net/certificate.c
  net/http.c net/listener.c net/pages.c net/partner_address.c net/request.c net/response.c
  net/room_routes.c net/routes.c net/server.c net/tunnel.c net/websocket.c)
target_compile_definitions(escape-server PRIVATE ESCAPE_VERSION_TEXT="${PROJECT_VERSION}")
target_link_libraries(escape-server PRIVATE escape_addresses escape_server_rooms PkgConfig::SERVER_NET)
