# What the native clients share.

include(Network.cmake)

# escape_pictures: photos and art as pixels, and the pair's own files.
pkg_check_modules(PICTURES REQUIRED IMPORTED_TARGET GLOBAL
  libjpeg libpng libwebp libexif librsvg-2.0>=2.52)
add_library(escape_pictures STATIC
  bitmap.c kept_photos.c media_files.c photo.c photo_chunks.c photo_jpeg.c pictures.c song.c)
target_compile_definitions(escape_pictures PRIVATE _GNU_SOURCE)
target_link_libraries(escape_pictures PUBLIC escape_app escape_network PkgConfig::PICTURES m)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/escape-together)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/frontends/assets
     ${PROJECT_BINARY_DIR}/share/escape-together/assets SYMBOLIC)
escape_install(DIRECTORY ../assets/art DESTINATION ${ESCAPE_INSTALL_DATADIR}/assets COMPONENT art)

# escape_driver: the app, with its effects performed by files, a server or a local game.
pkg_check_modules(DRIVER_JSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
add_library(escape_driver STATIC
  counts_file.c driver.c driver_counts.c driver_files.c driver_here.c driver_invitation.c
  driver_media.c driver_nook.c driver_online.c driver_ours.c driver_solo.c driver_start.c
  driver_timing.c exports.c guest.c json_file.c kept_seats.c launch.c profile_file.c
  progress_file.c save_files.c settings_file.c)
target_compile_definitions(escape_driver PRIVATE _GNU_SOURCE)
target_link_libraries(escape_driver PUBLIC escape_app escape_json_reader escape_network
                      escape_pictures PkgConfig::DRIVER_JSON)
