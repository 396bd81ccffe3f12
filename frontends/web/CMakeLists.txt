# The browser client: the app as WebAssembly, and the folder that escape-server serves.

find_program(WEB_CLANG clang)
find_program(WEB_NODE node)
if(NOT WEB_CLANG OR NOT WEB_NODE)
  message(FATAL_ERROR "The browser client needs clang, lld, wasi-libc, Node.js and npm. "
                      "Install them, as ./play does, or pass -DESCAPE_WEB=OFF.")
endif()

# The bridge is compiled for this machine too, so that it meets the same warnings and linters.
add_library(escape_bridge OBJECT bridge/alone.c bridge/memory.c bridge/menus.c bridge/nook.c
                                 bridge/ours.c bridge/play.c bridge/received.c bridge/solo.c)
target_include_directories(escape_bridge PRIVATE ..)
target_link_libraries(escape_bridge PRIVATE escape_app escape_json_writer)
escape_portable(escape_bridge)

set(module_sources "")
foreach(target escape_objects escape_bots escape_app escape_json_writer escape_bridge)
  get_target_property(sources ${target} SOURCES)
  get_target_property(folder ${target} SOURCE_DIR)
  list(TRANSFORM sources PREPEND ${folder}/)
  list(APPEND module_sources ${sources})
endforeach()
# The page defines no puzzle, and checks none.
list(FILTER module_sources EXCLUDE REGEX "/libescape/(own|proof)/[^/]*$")
file(GLOB_RECURSE module_headers CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/include/*.h ${PROJECT_SOURCE_DIR}/libescape/*.h bridge/*.h)

# The stack comes first in memory, so that overflowing it traps.
add_custom_command(OUTPUT escape.wasm
  COMMAND ${WEB_CLANG} --target=wasm32-wasi -mexec-model=reactor -std=c11 -Oz -flto -fno-strict-aliasing
          -fvisibility=hidden -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/libescape
          -I${PROJECT_SOURCE_DIR}/frontends ${module_sources} -o escape.wasm
          -Wl,--export-dynamic,--strip-all,--compress-relocations,--stack-first,-z,stack-size=262144
  DEPENDS ${module_sources} ${module_headers}
  COMMENT "Compiling the app to WebAssembly" VERBATIM)

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS src/* styles/* ../assets/art/*
     ../assets/sound/rendered/* ../assets/*.json)
add_custom_command(OUTPUT page.stamp
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install.sh
  COMMAND ${WEB_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/build.js escape.wasm
          ${PROJECT_BINARY_DIR}/share/escape-together/web
  COMMAND ${CMAKE_COMMAND} -E touch page.stamp
  DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/escape.wasm ${page_sources} build.js index.html
          package-lock.json
  COMMENT "Building the browser client" VERBATIM)
add_custom_target(escape-web ALL DEPENDS page.stamp)

escape_install(DIRECTORY ${PROJECT_BINARY_DIR}/share/escape-together/web
               DESTINATION ${ESCAPE_INSTALL_DATADIR} COMPONENT server)
