# libescape itself, as a static and a shared library, and the targets that are built over it.

add_library(escape_objects OBJECT
  core/bytes.c core/dice.c core/events.c core/fields.c core/geometry.c core/host_actions.c
  core/move.c core/names.c core/result.c core/sheet.c core/stroke.c core/talk.c
  core/typed_text.c core/typed_time.c core/version.c core/view_builder.c core/view_query.c
  core/words.c
  game/game.c game/replay.c game/save.c
  ladder/ladder.c ladder/save.c ladder/standing.c
  trials/cabinet.c trials/flow.c trials/game.c trials/preparing.c trials/results.c trials/save.c
  trials/things.c trials/trial.c trials/view.c trials/word_pairs.c
  trials/archetypes/association.c
  trials/archetypes/memory.c
  trials/archetypes/resource_balance.c
  trials/archetypes/risk.c
  trials/archetypes/signal_filter.c
  trials/archetypes/timing.c
  story/master/actions.c story/master/chat.c story/master/coach.c story/master/keepsakes.c
  story/master/keys.c story/master/learning.c story/master/save.c story/master/tuner.c
  story/master/voice.c story/master/watch.c
  nook/game.c nook/host.c nook/save.c
  nook/model/code.c nook/model/colour.c nook/model/cut.c nook/model/design.c nook/model/fixed.c
  nook/model/history.c nook/model/layout.c nook/model/outline.c nook/model/profile.c
  nook/play/camera.c nook/play/cues.c nook/play/flow.c nook/play/guidance.c nook/play/hand.c
  nook/play/landing.c nook/play/look.c nook/play/magnet.c nook/play/moves.c nook/play/passages.c
  nook/play/score.c nook/play/stir.c nook/play/survey.c nook/play/tray.c
  nook/input/commands.c nook/input/keys.c nook/input/pointer.c nook/input/recogniser.c
  nook/input/scan.c nook/input/shortcuts.c nook/input/taps.c
  nook/show/dialogs.c nook/show/offer.c nook/show/rewards.c nook/show/shelf.c nook/show/status.c
  nook/show/table.c nook/show/view.c
  nook/draw/aids.c nook/draw/ceremony.c nook/draw/field.c nook/draw/frame.c nook/draw/pen.c
  nook/draw/coaching.c nook/draw/furniture.c nook/draw/pieces.c nook/draw/sparks.c nook/draw/tray.c
  own/complaints.c own/deal.c own/define.c own/help.c own/load.c own/look.c own/parts.c own/rules.c
  own/state.c own/strings.c own/turn.c
  proof/alone.c proof/chair.c proof/couples.c proof/dead_end.c proof/leak.c proof/likeness.c
  proof/proof.c proof/step.c proof/table.c
  story/album.c story/answer.c story/apply.c story/board.c story/catalogue.c story/clock.c
  story/exploring.c story/flow.c story/game.c story/hints.c story/ink.c story/look.c
  story/markers.c story/notes.c story/pages.c story/presence.c story/save.c story/view.c
  story/scene.c
  story/attic/room.c
  story/attic/our_words.c
  story/attic/torn_photos.c
  story/attic/subjects.c
  story/attic/music_box.c
  story/attic/love_letter_cipher.c
  story/attic/trunk_lock.c
  story/attic/secret_message.c
  story/attic/keepsake_list.c
  story/tower/room.c
  story/tower/maze.c
  story/tower/pendulum.c
  story/tower/gear_alignment.c
  story/tower/morse.c
  story/tower/secret_alphabet.c
  story/tower/bell_codes.c
  story/tower/clock_face.c
  story/tower/belt.c
  story/tower/windup_key.c
  story/tower/midnight_chime.c
  story/garden/room.c
  story/garden/labels.c
  story/garden/seed_packets.c
  story/garden/water_flow.c
  story/garden/light_spectrum.c
  story/garden/hybridization.c
  story/garden/trellis.c
  story/garden/vine.c
  story/garden/bloom_timing.c
  story/garden/final_bloom.c
  story/garden/rose_water.c
  story/garden/rose_light.c
  story/garden/rose_pollen.c
  story/garden/rose_bloom.c)
target_include_directories(escape_objects PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
# A board keeps its puzzle's state in plain bytes, which the puzzle reads as its own struct.
if(ESCAPE_TAKES_GCC_FLAGS)
  target_compile_options(escape_objects PRIVATE -fno-strict-aliasing)
endif()
target_compile_definitions(escape_objects PRIVATE ESCAPE_BUILDING)
escape_portable(escape_objects)

escape_add_archive(escape_archive escape_objects)
add_library(escape::static ALIAS escape_archive)
set_target_properties(escape_archive PROPERTIES PREFIX lib OUTPUT_NAME escape)
target_include_directories(escape_archive PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(has_shared_libraries)
  add_library(escape_shared SHARED $<TARGET_OBJECTS:escape_objects>)
  add_library(escape::escape ALIAS escape_shared)
  set_target_properties(escape_shared PROPERTIES OUTPUT_NAME escape VERSION ${PROJECT_VERSION}
                                                 SOVERSION ${PROJECT_VERSION_MAJOR})
  target_include_directories(escape_shared PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  if(WIN32)
    # escape.dll, whichever compiler makes it.
    set_target_properties(escape_shared PROPERTIES PREFIX "")
  elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(version_script ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    target_link_options(escape_shared PRIVATE LINKER:--version-script=${version_script})
    set_target_properties(escape_shared PROPERTIES LINK_DEPENDS ${version_script})
  endif()
else()
  add_library(escape::escape ALIAS escape_archive)
endif()

if(NOT ESCAPE_PROGRAMS)
  return()
endif()

# The project's own programs link this one, in which the internal names can be seen.
add_library(escape_static STATIC $<TARGET_OBJECTS:escape_objects>)
target_include_directories(escape_static PUBLIC ${PROJECT_SOURCE_DIR}/include)

add_subdirectory(json)
add_subdirectory(bots)
add_subdirectory(app)
