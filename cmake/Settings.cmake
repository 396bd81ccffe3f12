# Compiler settings and output folders, for every target of ours. A project that includes this one
# keeps its own build type, warnings and folders.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  set(ESCAPE_TAKES_GCC_FLAGS ON)
else()
  set(ESCAPE_TAKES_GCC_FLAGS OFF)
endif()

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

# The programs find each other, and their files, from where they lie.
if(PROJECT_IS_TOP_LEVEL OR ESCAPE_PROGRAMS)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

if(PROJECT_IS_TOP_LEVEL AND ESCAPE_TAKES_GCC_FLAGS)
  add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                      -Wwrite-strings -Wformat=2)
  if(ESCAPE_WERROR)
    add_compile_options(-Werror)
  endif()
endif()

if(ESCAPE_SANITIZE OR ESCAPE_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(ESCAPE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Holds a target to ISO C with no extensions, as everything under libescape/ must be.
function(escape_portable target)
  set_target_properties(${target} PROPERTIES C_EXTENSIONS OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8)
  elseif(PROJECT_IS_TOP_LEVEL AND ESCAPE_TAKES_GCC_FLAGS)
    target_compile_options(${target} PRIVATE -Wpedantic -Wconversion -Wno-sign-conversion)
  endif()
endfunction()
