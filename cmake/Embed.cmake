# escape_embed(OUTPUT SYMBOL FILE...) writes a C file in the build folder, in which SYMBOL is the
# files' text, one after another. CMake runs again when one of them changes.
function(escape_embed output symbol)
  set(bytes "")
  foreach(input ${ARGN})
    file(READ ${input} hex HEX)
    string(APPEND bytes "0a${hex}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${input})
  endforeach()
  string(REGEX REPLACE "(..)" "'\\\\x\\1',\n" bytes "${bytes}")
  file(GENERATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${output}
       CONTENT "extern const char ${symbol}[];\nconst char ${symbol}[] = {\n${bytes}0};\n")
endfunction()
