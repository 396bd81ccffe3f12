# escape-ssh

pkg_check_modules(SSH REQUIRED IMPORTED_TARGET libssh>=0.10)

# The two shared files are named, as their library would load libcurl and libwebsockets too.
add_executable(escape-ssh
  endpoint.c folders.c game.c host_key.c link.c listener.c log.c main.c options.c refusals.c
  requests.c visit.c waiting.c ../common/files.c ../common/invitation.c)
target_compile_definitions(escape-ssh PRIVATE _GNU_SOURCE ESCAPE_VERSION_TEXT="${PROJECT_VERSION}")
target_link_libraries(escape-ssh PRIVATE escape_addresses escape_installed escape_json_writer
                      PkgConfig::SSH util)
add_dependencies(escape-ssh escape-term)

escape_install_program(escape-ssh ssh)
escape_install_service(escape-ssh)
