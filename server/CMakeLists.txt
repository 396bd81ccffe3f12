# escape-server. The rooms and the store are libraries, so that tests can drive them with no socket.

pkg_check_modules(SERVER_CRYPTO REQUIRED IMPORTED_TARGET GLOBAL libcrypto)
pkg_check_modules(SERVER_STORES REQUIRED IMPORTED_TARGET GLOBAL sqlite3 libpq>=14)
pkg_check_modules(SERVER_NET REQUIRED IMPORTED_TARGET
                  libuv libwebsockets libssl libcrypto libcurl libqrencode zlib)

add_library(escape_server_basics STATIC buffer.c sha256.c)
target_include_directories(escape_server_basics PUBLIC .)
target_link_libraries(escape_server_basics PUBLIC escape_json_writer PkgConfig::SERVER_CRYPTO)

escape_embed(postgres_version_1.c POSTGRES_VERSION_1
             ${CMAKE_CURRENT_SOURCE_DIR}/store/postgres/version_1.sql)
add_library(escape_server_store STATIC
  store/copy.c store/job_field.c store/store.c
  store/postgres/jobs.c store/postgres/link.c store/postgres/postgres.c store/postgres/schema.c
  store/postgres/url.c store/postgres/values.c postgres_version_1.c
  store/sqlite/backup.c store/sqlite/file.c store/sqlite/jobs.c store/sqlite/log.c)
target_link_libraries(escape_server_store PUBLIC escape_server_basics PkgConfig::SERVER_STORES)

add_library(escape_server_rooms STATIC
  adviser/adviser.c adviser/facts.c adviser/prompt.c adviser/reply.c media/jpeg.c media/mp3.c
  rooms/admission.c rooms/advising.c rooms/commits.c rooms/errands.c rooms/greeting.c
  rooms/handover.c rooms/held_game.c rooms/hub.c rooms/inbox.c rooms/keeping.c rooms/lease.c
  rooms/master.c rooms/media_errands.c rooms/monitor.c rooms/order.c rooms/outbox.c rooms/publish.c
  rooms/room.c rooms/secrets.c rooms/service_errands.c rooms/table.c rooms/timeline.c rooms/timing.c
  rooms/visitor.c)
target_link_libraries(escape_server_rooms PUBLIC escape_server_store escape_json_reader)

# The monitor's page is in the program, so that a server with no browser client has it too.
escape_embed(monitor_page.c MONITOR_PAGE ${CMAKE_CURRENT_SOURCE_DIR}/monitor/index.html)
escape_embed(monitor_style.c MONITOR_STYLE ${CMAKE_CURRENT_SOURCE_DIR}/monitor/monitor.css)
escape_embed(monitor_script.c MONITOR_SCRIPT ${CMAKE_CURRENT_SOURCE_DIR}/monitor/monitor.js)
escape_embed(monitor_drawing.c MONITOR_DRAWING ${CMAKE_CURRENT_SOURCE_DIR}/monitor/drawing.js)

add_library(escape_server_limits STATIC limits/gate.c limits/limit.c limits/tallies.c)
target_link_libraries(escape_server_limits PUBLIC escape_daemon escape_server_basics)

add_executable(escape-server
  main.c
  net/allowance.c net/analytics.c net/announce.c net/arrival.c net/certificate.c net/committing.c
  net/held_bodies.c net/http.c net/listener.c net/loop.c net/metrics.c net/model_link.c
  net/monitor_routes.c net/outflow.c net/pages.c net/partner_address.c net/protocols.c net/refusal.c
  net/request.c net/response.c net/room_routes.c net/routes.c net/sender.c net/server.c
  net/stopping.c net/websocket.c
  options/flag_values.c options/flags.c options/model_options.c options/options.c
  tunnel/tunnel.c tunnel/tunnel_log.c web/web_file.c web/web_files.c
  monitor_page.c monitor_style.c monitor_script.c monitor_drawing.c)
target_compile_definitions(escape-server PRIVATE ESCAPE_VERSION_TEXT="${PROJECT_VERSION}")
target_link_libraries(escape-server PRIVATE escape_programs escape_server_limits escape_server_rooms
                      PkgConfig::SERVER_NET)

escape_install_program(escape-server server)
escape_install_service(escape-server)
escape_install(FILES ${PROJECT_SOURCE_DIR}/deploy/haproxy.cfg DESTINATION ${ESCAPE_INSTALL_DATADIR}
               COMPONENT server)
