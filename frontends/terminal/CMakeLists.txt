# escape-term

pkg_check_modules(CURSES REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(QR_CODES REQUIRED IMPORTED_TARGET libqrencode)

file(GLOB sheets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/frontends/assets/terminal/*.txt)
escape_embed(sprite_sheet.c SPRITE_SHEET ${sheets})

add_executable(escape-term
  bars.c chat.c editor.c input.c listing.c keys.c layout.c main.c mouse.c plain.c plain_commands.c
  plain_speech.c qr_code.c screen.c sketch.c sprites.c stage.c stage_lines.c stage_roles.c
  stage_sprites.c stage_tracks.c terminal.c text.c toasts.c trigger.c sprite_sheet.c)
target_compile_definitions(escape-term PRIVATE _GNU_SOURCE NCURSES_WIDECHAR=1)
target_link_libraries(escape-term PRIVATE escape_driver PkgConfig::CURSES PkgConfig::QR_CODES m)
