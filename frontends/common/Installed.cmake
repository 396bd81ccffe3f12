# escape_installed: how a program finds the others, and its files. The server uses it too.

include_guard(GLOBAL)

pkg_check_modules(INSTALLED_LOOP REQUIRED IMPORTED_TARGET GLOBAL libuv)

add_library(escape_installed STATIC ${CMAKE_CURRENT_LIST_DIR}/installed.c)
target_include_directories(escape_installed PUBLIC ${PROJECT_SOURCE_DIR}/frontends)
target_compile_definitions(escape_installed PRIVATE
                           ESCAPE_DATA_AS_INSTALLED="${ESCAPE_DATA_FROM_PROGRAMS}/")
target_link_libraries(escape_installed PRIVATE PkgConfig::INSTALLED_LOOP)
