# escape_add_archive(NAME OBJECT_LIBRARY...) adds a static library of those objects. Where the tools
# allow, it is one object that shows only the public names, so that none can clash with its user's.
function(escape_add_archive name)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  if(NOT CMAKE_OBJCOPY OR NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" OR NOT ESCAPE_TAKES_GCC_FLAGS
     OR ESCAPE_SANITIZE OR ESCAPE_FUZZ)
    add_library(${name} STATIC ${objects})
    return()
  endif()

  # objcopy needs machine code, which link-time optimisation would put off.
  set_target_properties(${ARGN} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
  foreach(library ${ARGN})
    target_compile_options(${library} PRIVATE -fno-lto)
  endforeach()

  # The compiler knows which linker to call, given the flags that choose the machine.
  separate_arguments(machine NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  list(FILTER machine INCLUDE REGEX "^(-m(32|64|x32|abi=.*|.*-endian)$|--target=|-fuse-ld=)")
  separate_arguments(compiler_words NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1}")
  list(PREPEND machine ${compiler_words})
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILE_OPTIONS_TARGET)
    list(APPEND machine ${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET})
  endif()

  # A linker drops a section group that it has met before, such as i686's helpers for finding data.
  # Our hidden names could then not reach the copy that it keeps, so the groups are dissolved.
  set(whole ${CMAKE_CURRENT_BINARY_DIR}/$<CONFIG>/escape.o)
  add_custom_command(OUTPUT ${whole}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${CMAKE_CURRENT_BINARY_DIR}/$<CONFIG>
    COMMAND ${CMAKE_C_COMPILER} ${machine} -r -nostdlib -o ${whole} ${objects}
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden --remove-section=.group ${whole}
    DEPENDS ${ARGN} ${objects} COMMAND_EXPAND_LISTS VERBATIM)
  add_library(${name} STATIC ${whole})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
endfunction()
