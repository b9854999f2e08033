# Installing the program, and what makes it known to a desktop and a shell.
include(GNUInstallDirs)
install(TARGETS ripple)
# For exporting web pages, if the web build has been made. The program looks in this very folder.
install(FILES ${PROJECT_BINARY_DIR}/web/ripple-water.js ${PROJECT_BINARY_DIR}/web/ripple-water-koi.js
    DESTINATION share/ripple/web OPTIONAL)
if(NOT UNIX OR APPLE)
    return()
endif()

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES ripple.desktop DESTINATION ${data}/applications)
install(FILES ripple.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ripple.png DESTINATION ${data}/icons/hicolor/128x128/apps)
install(FILES ripple.xml DESTINATION ${data}/mime/packages)
install(FILES xscreensaver.xml DESTINATION ${data}/xscreensaver/config RENAME ripple.xml)
install(FILES invalid.ripple.Ripple.metainfo.xml DESTINATION ${data}/metainfo)

# The rest needs to run what was built.
if(CMAKE_CROSSCOMPILING)
    return()
endif()

# With no name or time in the archive, so that the same text gives the same bytes.
set(compress gzip -9 --no-name --force)
set(made ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT ripple.1.gz ripple.bash
    COMMAND ripple_write_manual > ripple.1
    COMMAND ${compress} ripple.1
    COMMAND ripple_write_completion > ripple.bash
    DEPENDS ripple_write_manual ripple_write_completion VERBATIM)
add_custom_target(ripple_shell_help ALL DEPENDS ripple.1.gz ripple.bash)
install(FILES ${made}/ripple.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/ripple.bash DESTINATION ${data}/bash-completion/completions RENAME ripple)

if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(debian)
endif()
