# escape-sdl

pkg_check_modules(WINDOW REQUIRED IMPORTED_TARGET GLOBAL
  sdl2>=2.0.22 SDL2_mixer librsvg-2.0>=2.52 pangocairo>=1.50 libmpg123 libqrencode)

# The tests link these again, with a virtual controller and touch screen.
add_library(escape_window OBJECT
  client.c description.c desk.c main.c routing.c sharing.c window.c
  chooser/chooser.c chooser/previews.c chooser/sheet.c
  input/age.c input/attention.c input/commands.c input/drafts.c input/hand.c input/intents.c
  input/keyboard.c input/line.c input/pads.c input/play.c input/scanner.c input/sketch.c
  input/targets.c input/turning.c
  paint/art.c paint/canvas.c paint/easel.c paint/easing.c paint/exhibits.c paint/gallery.c
  paint/mount.c paint/output_gpu.c paint/output_software.c
  paint/palette.c paint/picture_store.c paint/pixels.c paint/shapes.c paint/text.c
  screen/boards.c screen/card.c screen/chat.c screen/controls.c screen/drawer.c screen/field.c
  screen/flow.c screen/game.c screen/invitation.c screen/montage.c screen/nook.c screen/overlays.c
  screen/papers.c screen/parts.c screen/screen.c screen/scroller.c screen/tools.c
  senses/drone.c senses/feedback.c senses/loop.c senses/particles.c senses/recording.c
  senses/sound.c senses/stream.c senses/toasts.c
  stage/figure.c stage/fittings.c stage/layers.c stage/marks.c stage/poses.c stage/scene.c
  stage/stage.c stage/stance.c stage/writing.c
  table/brush.c table/cutter.c table/labels.c table/pieces.c table/print.c table/stock.c
  table/table.c)
target_compile_definitions(escape_window PUBLIC _GNU_SOURCE SDL_DISABLE_IMMINTRIN_H)
target_link_libraries(escape_window PUBLIC escape_driver PkgConfig::WINDOW m)

add_executable(escape-sdl)
target_link_libraries(escape-sdl PRIVATE escape_window)

escape_install_program(escape-sdl window)
escape_install(FILES ${PROJECT_SOURCE_DIR}/packaging/escape-together.desktop
               DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT window)
escape_install(FILES ../assets/art/icons/emblem.svg RENAME escape-together.svg COMPONENT window
               DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
escape_install(FILES ../assets/feedback.json
               DESTINATION ${ESCAPE_INSTALL_DATADIR}/assets COMPONENT window)
escape_install(FILES ../assets/sound/sounds.json
               DESTINATION ${ESCAPE_INSTALL_DATADIR}/assets/sound COMPONENT window)
escape_install(DIRECTORY ../assets/sound/rendered
               DESTINATION ${ESCAPE_INSTALL_DATADIR}/assets/sound COMPONENT window)
