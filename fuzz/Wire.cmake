# What a server is sent, and what a client is.

if(TARGET escape_server_rooms)
  escape_fuzzer(fuzz_wire SOURCES fuzz_wire.c LIBRARIES escape_server_rooms)
endif()
if(TARGET escape_json_reader)
  escape_fuzzer(fuzz_mirror SOURCES fuzz_mirror.c LIBRARIES escape_json_reader)
endif()
