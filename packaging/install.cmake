# What `cmake --install` installs, and the Debian package that CPack makes of it.
include(GNUInstallDirs)

set(made ${PROJECT_BINARY_DIR}/share)
add_custom_command(OUTPUT ${made}/galloper.1.gz ${made}/galloper.bash ${made}/_galloper ${made}/changelog.gz
  COMMAND ${CMAKE_COMMAND} -E make_directory ${made}
  COMMAND galloper --man-page > ${made}/galloper.1
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/packaging/debian/changelog ${made}/changelog
  COMMAND gzip -9nf ${made}/galloper.1 ${made}/changelog
  COMMAND galloper --completion > ${made}/galloper.bash
  COMMAND galloper --zsh-completion > ${made}/_galloper
  DEPENDS galloper packaging/debian/changelog)
add_custom_target(galloper_manual ALL DEPENDS ${made}/galloper.1.gz)

set(data ${CMAKE_INSTALL_DATADIR}/galloper)
set(doc ${CMAKE_INSTALL_DATADIR}/doc/galloper)
install(TARGETS galloper)
install(FILES ${made}/galloper.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/galloper.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME galloper)
install(FILES ${made}/_galloper DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(DIRECTORY examples rules schemas templates DESTINATION ${data})
install(DIRECTORY tests/cases/cookbook DESTINATION ${data}/tests/cases)
set(units packaging/galloper-tick.service packaging/galloper-tick.timer packaging/galloper-serve.service)
install(FILES ${units} DESTINATION lib/systemd/user)
install(FILES ${units} packaging/crontab packaging/Caddyfile packaging/packages.sh DESTINATION ${data}/packaging)
install(FILES README.md CHANGELOG.md LICENSE packaging/debian/copyright ${made}/changelog.gz DESTINATION ${doc})
install(DIRECTORY docs DESTINATION ${doc})

# The manual's links are to folders beside its own.
foreach(folder examples rules schemas templates tests packaging)
  file(MAKE_DIRECTORY ${made}/links)
  file(CREATE_LINK ../../galloper/${folder} ${made}/links/${folder} SYMBOLIC)
  install(FILES ${made}/links/${folder} DESTINATION ${doc})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME galloper)
set(CPACK_PACKAGE_CONTACT "The Galloper authors <galloper@example.org>")
set(CPACK_PACKAGE_DESCRIPTION "Each player sends one YAML sheet a turn. Galloper plays the simultaneous turn
on a measured table, writes each player a report of only what their troops
could see, and keeps the game in git.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian keeps the section `games` for programs in /usr/games, which is not on the path of cron or systemd.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
# The libraries are read off the program. The rest are for lettering pictures, for deadlines, and for TLS.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, tzdata, ca-certificates")
set(CPACK_GALLOPER_PROGRAM ${PROJECT_BINARY_DIR}/galloper)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/packaging/debian/late_libraries.cmake)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, esbuild")
include(CPack)
