# escape_addresses: finding and reading addresses, and how far they work. The server uses it too.

include_guard(GLOBAL)

pkg_check_modules(ADDRESSES_LOOP REQUIRED IMPORTED_TARGET GLOBAL libuv)

set(address_sources address.c address_scope.c home_address.c tunnel_program.c)
list(TRANSFORM address_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)

add_library(escape_addresses STATIC ${address_sources})
target_include_directories(escape_addresses PUBLIC ${PROJECT_SOURCE_DIR}/frontends)
target_link_libraries(escape_addresses PUBLIC PkgConfig::ADDRESSES_LOOP)
