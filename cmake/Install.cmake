# What cmake --install installs. No installed file names the prefix, so the whole can be moved.

if(ESCAPE_INSTALL OR ESCAPE_PROGRAMS)
  include(GNUInstallDirs)
  set(ESCAPE_INSTALL_DATADIR ${CMAKE_INSTALL_DATADIR}/escape-together)
  file(RELATIVE_PATH ESCAPE_DATA_FROM_PROGRAMS ${CMAKE_INSTALL_FULL_BINDIR}
       ${CMAKE_INSTALL_FULL_DATADIR}/escape-together)
endif()

# install(), unless ESCAPE_INSTALL is off.
function(escape_install)
  if(ESCAPE_INSTALL)
    install(${ARGN})
  endif()
endfunction()

# The program, and its manual page, which is written in the build folder too.
function(escape_install_program target component)
  get_target_property(name ${target} OUTPUT_NAME)
  if(NOT name)
    set(name ${target})
  endif()
  set(manuals ${PROJECT_SOURCE_DIR}/packaging/man)
  foreach(part client_flags client_files)
    file(READ ${manuals}/${part}.roff ${part})
    string(STRIP "${${part}}" ${part})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manuals}/${part}.roff)
  endforeach()
  set(page ${PROJECT_BINARY_DIR}/share/man/man6/${name}.6)
  configure_file(${manuals}/${name}.6.in ${page} @ONLY)

  escape_install(TARGETS ${target} COMPONENT ${component})
  escape_install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT ${component})
endfunction()

# systemd looks in lib/, whatever the folder for libraries is called.
function(escape_install_service name)
  escape_install(FILES ${PROJECT_SOURCE_DIR}/deploy/${name}.service DESTINATION lib/systemd/system
                 COMPONENT services)
endfunction()

function(escape_install_pkg_config)
  set(folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
  file(RELATIVE_PATH headers_from_here ${folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(${PROJECT_SOURCE_DIR}/cmake/escape.pc.in escape.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/escape.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig
          COMPONENT development)
endfunction()

function(escape_install_cmake_package)
  set(folder ${CMAKE_INSTALL_LIBDIR}/cmake/escape)
  include(CMakePackageConfigHelpers)
  write_basic_package_version_file(escape-config-version.cmake COMPATIBILITY SameMajorVersion)
  install(EXPORT escape-targets NAMESPACE escape:: DESTINATION ${folder} COMPONENT development)
  install(FILES ${PROJECT_SOURCE_DIR}/cmake/escape-config.cmake
                ${PROJECT_BINARY_DIR}/escape-config-version.cmake
          DESTINATION ${folder} COMPONENT development)
endfunction()

function(escape_install_library)
  if(NOT ESCAPE_INSTALL)
    return()
  endif()
  set(libraries escape_archive)
  set_target_properties(escape_archive PROPERTIES EXPORT_NAME static)
  if(TARGET escape_shared)
    list(APPEND libraries escape_shared)
    set_target_properties(escape_shared PROPERTIES EXPORT_NAME escape)
  endif()
  install(TARGETS ${libraries} EXPORT escape-targets
          RUNTIME COMPONENT library
          LIBRARY COMPONENT library NAMELINK_COMPONENT development
          ARCHIVE COMPONENT development
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/escape TYPE INCLUDE COMPONENT development)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/escape-together COMPONENT library)
  escape_install_pkg_config()
  escape_install_cmake_package()
endfunction()
