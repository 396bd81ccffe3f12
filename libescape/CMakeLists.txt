# libescape itself, as a static and a shared library, and the targets that are built over it.

add_library(escape_objects OBJECT
  core/bytes.c core/dice.c core/events.c core/fields.c core/move.c core/names.c core/result.c
  core/talk.c core/typed_text.c core/view_builder.c core/view_query.c core/words.c
  story/album.c story/apply.c story/board.c story/catalogue.c story/clock.c story/exploring.c
  story/flow.c story/game.c story/hints.c story/ink.c story/markers.c story/notes.c
  story/pages.c story/presence.c story/replay.c story/save.c story/view.c
  story/attic/room.c
  story/attic/torn_photos.c
  story/attic/music_box.c
  story/attic/love_letter_cipher.c
  story/attic/trunk_lock.c
  story/attic/secret_message.c)
target_include_directories(escape_objects PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
# A board keeps its puzzle's state in plain bytes, which the puzzle reads as its own struct.
target_compile_options(escape_objects PRIVATE -fno-strict-aliasing)
escape_portable(escape_objects)

add_library(escape_static STATIC $<TARGET_OBJECTS:escape_objects>)
add_library(escape_shared SHARED $<TARGET_OBJECTS:escape_objects>)
foreach(library escape_static escape_shared)
  target_include_directories(${library} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME escape)
endforeach()
set_target_properties(escape_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

add_subdirectory(json)
foreach(part bots app)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
    add_subdirectory(${part})
  endif()
endforeach()
