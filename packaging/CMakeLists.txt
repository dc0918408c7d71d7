include(GNUInstallDirs)
set(docs ${CMAKE_INSTALL_DATADIR}/doc/workaday)

install(TARGETS workaday workaday-cli)
install(FILES org.workaday.Workaday.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.workaday.Workaday.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES org.workaday.Workaday.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages
        RENAME org.workaday.Workaday.xml)
install(FILES workaday.1 workaday-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../resources/icons/workaday.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
# Laid out as in the checkout, so that the manual's links hold. The programs read none of these.
install(FILES ../README.md ../LICENSE DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs})
install(DIRECTORY ../resources/examples DESTINATION ${docs}/resources FILES_MATCHING PATTERN *.toml)

# dpkg-shlibdeps finds the linked libraries; what is loaded at run time is in the list of packages.
# The JPEG plugin, which the gallery needs, is part of libqt6gui6.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS debian-packages.txt)
file(STRINGS debian-packages.txt loaded REGEX "^[^#].* run$")
list(TRANSFORM loaded REPLACE " .*" "")
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
file(STRINGS debian-packages.txt for_video REGEX "^[^#].* video$")
string(REGEX REPLACE " .*" "" CPACK_DEBIAN_PACKAGE_SUGGESTS "${for_video}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME workaday)
set(CPACK_PACKAGE_CONTACT "The Workaday maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "cities of people who decide for themselves")
set(CPACK_PACKAGE_DESCRIPTION "A desktop tool to watch and edit a city whose day emerges from people's needs,
and a command line that runs it with no display.")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)
include(CPack)
