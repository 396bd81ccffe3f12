# By itself, this builds the recital against an installed library, for any platform.

cmake_minimum_required(VERSION 3.21)
project(recital LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
  find_package(escape 1 REQUIRED)
else()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${escape_BINARY_DIR}/tests)
endif()

add_executable(recital recital.c digest.c)
target_link_libraries(recital PRIVATE escape::static)

add_executable(recital_shared EXCLUDE_FROM_ALL recital.c digest.c)
target_link_libraries(recital_shared PRIVATE escape::escape)

add_executable(recital_planted EXCLUDE_FROM_ALL recital.c digest.c planted.c)
target_link_libraries(recital_planted PRIVATE escape::static)
foreach(call setup_begin game_view game_next_event game_save game_load table_frame)
  target_link_options(recital_planted PRIVATE LINKER:--wrap=escape_${call})
endforeach()
