# What the native programs share that is no part of the game. It depends on none of them.

pkg_check_modules(SYSTEM_LOOP REQUIRED IMPORTED_TARGET GLOBAL libuv)

# escape_addresses: finding and reading addresses, and how far they work.
add_library(escape_addresses STATIC
  addresses/address.c addresses/address_scope.c addresses/home_address.c addresses/ip.c)
target_include_directories(escape_addresses PUBLIC .)
target_link_libraries(escape_addresses PUBLIC PkgConfig::SYSTEM_LOOP)

# escape_programs: how a program finds the others, its files and a tunnel program.
add_library(escape_programs STATIC programs/installed.c programs/tunnel_program.c)
target_include_directories(escape_programs PUBLIC .)
target_compile_definitions(escape_programs PRIVATE
                           ESCAPE_DATA_AS_INSTALLED="${ESCAPE_DATA_FROM_PROGRAMS}/")
target_link_libraries(escape_programs PRIVATE PkgConfig::SYSTEM_LOOP)

# escape_daemon: the flags, log and listening socket of escape-server and escape-ssh.
add_library(escape_daemon STATIC daemon/flags.c daemon/listening.c daemon/log.c)
target_compile_definitions(escape_daemon PRIVATE ESCAPE_VERSION_TEXT="${PROJECT_VERSION}")
target_link_libraries(escape_daemon PUBLIC escape_addresses PRIVATE escape_json_writer)
