# The protocol's JSON, the rooms with no sockets, and the client's side.

if(TARGET escape_network)
  # tests/wire runs it. It lies beside escape-server, as a front end does.
  add_executable(seat_driver seat_driver.c)
  target_link_libraries(seat_driver PRIVATE escape_network escape_json_reader)
endif()
