# escape-ssh

pkg_check_modules(SSH REQUIRED IMPORTED_TARGET libssh>=0.10)

# The two shared files are named, as their library would load libcurl and libwebsockets too.
add_executable(escape-ssh
  command.c folders.c game.c host_key.c link.c listener.c main.c options.c refusals.c requests.c
  visit.c waiting.c ../common/files.c ../common/invitation.c)
target_include_directories(escape-ssh PRIVATE ..)
target_compile_definitions(escape-ssh PRIVATE _GNU_SOURCE)
target_link_libraries(escape-ssh PRIVATE escape_daemon escape_programs escape_json_writer
                      PkgConfig::SSH util)
add_dependencies(escape-ssh escape-term)

escape_install_program(escape-ssh ssh)
escape_install_service(escape-ssh)
