# Menus, gestures, focus and local play: what every front end shares. It makes no ABI promise.

add_library(escape_app STATIC
  app.c comforts.c company.c compose.c controls.c counts.c couple.c couple_menu.c focus.c
  gestures.c guest.c hosting.c local.c local_bot.c local_nook.c local_passing.c local_solo.c
  media.c menu.c onboarding.c pages.c plan.c profile_pages.c rooms.c settings.c sharing.c slots.c
  solo.c stopwatch.c table.c)
target_link_libraries(escape_app PUBLIC escape_bots escape_json_writer escape_static)
target_include_directories(escape_app PUBLIC ${PROJECT_SOURCE_DIR}/libescape)
escape_portable(escape_app)
