# Somebody else's project. HOW is find, fetch or include, and SOURCE is where the last two look.

cmake_minimum_required(VERSION 3.21)
project(consumer VERSION 7 LANGUAGES C)

if(HOW STREQUAL "find")
  find_package(escape ${WANTED} REQUIRED)
elseif(HOW STREQUAL "fetch")
  include(FetchContent)
  FetchContent_Declare(escape GIT_REPOSITORY ${SOURCE} GIT_TAG main)
  FetchContent_MakeAvailable(escape)
elseif(HOW STREQUAL "include")
  add_subdirectory(${SOURCE} escape)
endif()

add_executable(with_shared host.c)
add_executable(with_static host.c)
if(HOW)
  target_link_libraries(with_shared PRIVATE escape::escape)
  target_link_libraries(with_static PRIVATE escape::static)
endif()
