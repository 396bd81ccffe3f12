# The parts of the server's edge that need no socket.

foreach(name test_gate test_ip test_log)
  escape_test(${name} SOURCES ${name}.c LIBRARIES escape_server_limits)
endforeach()
