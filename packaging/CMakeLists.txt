# What is installed beside the programs, and the Debian package.

function(install_man_page name section)
  set(page "${CMAKE_CURRENT_BINARY_DIR}/${name}.${section}")
  configure_file("man/${name}.${section}" "${page}" @ONLY)
  add_custom_command(OUTPUT "${page}.gz" DEPENDS "${page}" COMMAND gzip -9nkf "${page}")
  add_custom_target("man-${name}" ALL DEPENDS "${page}.gz")
  install(FILES "${page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man${section}")
endfunction()

foreach(program tictactoe tictactoe-server)
  install_man_page(${program} 1)
  install(FILES completion.bash RENAME ${program}
          DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
endforeach()

install_man_page(pbrain-tictactoe 1)

# Debian 12 and its tools look for a package's units in /lib, not /usr/lib.
set(TICTACTOE_UNIT_DIR lib/systemd/system CACHE STRING "Where the systemd unit is installed")
install(FILES tictactoe-server.service DESTINATION "${TICTACTOE_UNIT_DIR}")

install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(FILES debian/copyright DESTINATION "${CMAKE_INSTALL_DOCDIR}")

set(CPACK_PACKAGE_CONTACT "The tictactoe maintainers <maintainers@tictactoe.example>"
    CACHE STRING "The Maintainer field of the package")
string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(debian/changelog.in changelog @ONLY)
execute_process(COMMAND gzip -9nf "${CMAKE_CURRENT_BINARY_DIR}/changelog" COMMAND_ERROR_IS_FATAL ANY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz" DESTINATION "${CMAKE_INSTALL_DOCDIR}")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "noughts and crosses across a local network")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "A server and a terminal client. Two people start a game with one command
each; anyone else joins from a browser, or by typing the protocol into nc.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_SOURCE_DIR}/debian/postinst"
                                       "${CMAKE_CURRENT_SOURCE_DIR}/debian/prerm"
                                       "${CMAKE_CURRENT_SOURCE_DIR}/debian/postrm")
include(CPack)
