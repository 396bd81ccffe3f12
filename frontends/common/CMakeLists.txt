# What the native clients share.

include(Network.cmake)

# escape_driver: the app, with its effects performed by files, a server or a local game.
pkg_check_modules(DRIVER_JSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
add_library(escape_driver STATIC
  driver.c driver_files.c driver_here.c driver_invitation.c driver_online.c driver_start.c
  driver_timing.c driver_trials.c json_file.c kept_seats.c launch.c progress_file.c save_files.c
  settings_file.c)
target_compile_definitions(escape_driver PRIVATE _GNU_SOURCE)
target_link_libraries(escape_driver PUBLIC escape_app escape_json_reader escape_network
                      PkgConfig::DRIVER_JSON)
