# Sets ESCAPE_VERSION from the public header, which is the one place that states it.

set(version_header ${CMAKE_CURRENT_LIST_DIR}/../include/escape/version.h)
file(STRINGS ${version_header} version_lines REGEX "define ESCAPE_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM version_lines REPLACE ".* " "")
list(JOIN version_lines . ESCAPE_VERSION)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${version_header})
