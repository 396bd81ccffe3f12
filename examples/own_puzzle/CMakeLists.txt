# Copy this folder anywhere. It needs only the installed library.
cmake_minimum_required(VERSION 3.20)
project(lighthouse LANGUAGES C)

if(NOT TARGET escape::escape)
  find_package(escape 1 REQUIRED)
endif()

add_executable(lighthouse keeper.c lighthouse.c main.c)
target_link_libraries(lighthouse PRIVATE escape::escape)
