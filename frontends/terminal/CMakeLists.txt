# escape-term

pkg_check_modules(CURSES REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(QR_CODES REQUIRED IMPORTED_TARGET libqrencode)

file(GLOB sheets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/frontends/assets/terminal/*.txt)
escape_embed(sprite_sheet.c SPRITE_SHEET ${sheets})
escape_embed(feedback_table.c FEEDBACK_TABLE ${PROJECT_SOURCE_DIR}/frontends/assets/feedback.json)

add_executable(escape-term
  bars.c bell.c chat.c colours.c echoes.c editor.c flourish.c gallery.c help.c input.c keys.c
  layout.c listing.c main.c marks.c montage.c mosaic.c mouse.c nook_layout.c painting.c
  photo_prompt.c plain.c plain_commands.c plain_nook.c plain_speech.c qr_code.c scanner.c screen.c
  plain_setting.c
  screen_pictures.c sketch.c sprites.c stage.c stage_lines.c stage_roles.c stage_sprites.c
  stage_tracks.c strip.c table.c table_input.c terminal.c text.c toasts.c trigger.c typed_path.c
  long_press.c feedback_table.c sprite_sheet.c)
target_compile_definitions(escape-term PRIVATE _GNU_SOURCE NCURSES_WIDECHAR=1)
target_link_libraries(escape-term PRIVATE escape_driver PkgConfig::CURSES PkgConfig::QR_CODES m)

escape_install_program(escape-term terminal)
