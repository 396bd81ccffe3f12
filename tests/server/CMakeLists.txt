# The protocol's JSON, the rooms with no sockets, and the client's side.

escape_test(test_json SOURCES test_json.c LIBRARIES escape_json_reader)
foreach(name test_advice test_commits test_leases test_media test_room_codes test_rooms test_terms)
  escape_test(${name} SOURCES ${name}.c world.c LIBRARIES escape_server_rooms)
endforeach()

if(TARGET escape_network)
  escape_test(test_invitation SOURCES test_invitation.c LIBRARIES escape_network)

  # tests/wire runs it. It lies beside escape-server, as a front end does.
  add_executable(seat_driver seat_driver.c)
  target_link_libraries(seat_driver PRIVATE escape_network escape_json_reader)
endif()
