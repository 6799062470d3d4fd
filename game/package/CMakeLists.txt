# What is installed beside the program, and the .deb and the tarball that `cpack` makes of it all.
set(man_page ${CMAKE_CURRENT_BINARY_DIR}/stoa.6.gz)
install(CODE "execute_process(COMMAND \"${CMAKE_COMMAND}\" \"-DPROGRAM=$<TARGET_FILE:stoa>\"
    \"-DOUT=${man_page}\" -P \"${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake\"
    COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES stoa.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES stoa.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC PATTERN build EXCLUDE)
# The manual links to these, as examples and as the list of built-in art.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets TYPE DOC FILES_MATCHING REGEX "[.](yaml|txt)$")
file(GLOB packs RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/game/*/pack)
foreach(pack IN LISTS packs)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${pack}/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/${pack})
endforeach()

# Debian looks for every licence under this name.
set(third_party ${PROJECT_SOURCE_DIR}/third_party)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(READ ${third_party}/NOTICES.md notices)
file(GENERATE OUTPUT copyright CONTENT "${licence}\n${notices}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright TYPE DOC)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/LICENSE ${third_party}/NOTICES.md ${third_party}/packages.txt)

# A tarball has no package manager to fetch its libraries.
install(PROGRAMS ${third_party}/install DESTINATION ${CMAKE_INSTALL_DATADIR}/stoa)
install(FILES ${third_party}/packages.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/stoa)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Stoa authors")
set(CPACK_PACKAGE_FILE_NAME stoa-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine for Doom- and Build-style games, with a roguelike")
set(CPACK_PACKAGE_DESCRIPTION "\
The stoa program plays Undercroft, Freedoom, and WAD, PK3, Build and YAML
levels, in a window or a terminal. The headers and static libraries are
for making other games in C.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "freedoom, libgl1") # SDL loads libGL by name.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS freedm)
file(STRINGS ${third_party}/packages.txt for_building REGEX "^[^# ]+ +build ")
list(TRANSFORM for_building REPLACE " .*" "")
list(JOIN for_building ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
include(CPack)
