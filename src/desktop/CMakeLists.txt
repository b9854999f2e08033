ripple_part(desktop
    SOURCES background.c backgrounds.c error_box.c placement.c screensaver.c wallpaper.c
    USES ripple_present)

if(UNIX AND NOT APPLE AND NOT EMSCRIPTEN)
    pkg_check_modules(X11 QUIET IMPORTED_TARGET x11 xext xrandr xscrnsaver xcomposite xdamage xfixes)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    pkg_check_modules(WAYLAND QUIET IMPORTED_TARGET
        wayland-client wayland-cursor wayland-scanner wayland-protocols)
endif()
target_sources(ripple_desktop PRIVATE
    $<IF:$<OR:$<BOOL:${X11_FOUND}>,$<BOOL:${WAYLAND_FOUND}>>,login,no_login>.c)

# For the wallpaper, xscreensaver, the scale and the monitors, and to hear when the window is covered.
if(X11_FOUND)
    target_sources(ripple_desktop PRIVATE x11.c x11_background.c x11_cover.c x11_icons.c x11_scale.c
        x11_spot.c)
    target_link_libraries(ripple_desktop PRIVATE PkgConfig::X11)
    target_compile_definitions(ripple_desktop PRIVATE HAS_X11)
else()
    target_sources(ripple_desktop PRIVATE no_x11.c $<IF:$<BOOL:${WIN32}>,windows,no_host>.c)
endif()

# For the wallpaper. The protocols' code is made while configuring, since the linter needs it too.
if(WAYLAND_FOUND)
    pkg_get_variable(scanner wayland-scanner wayland_scanner)
    pkg_get_variable(protocols wayland-protocols pkgdatadir)
    foreach(protocol ${CMAKE_CURRENT_SOURCE_DIR}/layer_shell.xml
            ${protocols}/stable/viewporter/viewporter.xml
            ${protocols}/unstable/xdg-output/xdg-output-unstable-v1.xml)
        cmake_path(GET protocol STEM name)
        set(made ${CMAKE_CURRENT_BINARY_DIR}/${name})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${protocol})
        if(${protocol} IS_NEWER_THAN ${made}.c)
            execute_process(COMMAND ${scanner} client-header ${protocol} ${made}.h
                COMMAND ${scanner} private-code ${protocol} ${made}.c COMMAND_ERROR_IS_FATAL ANY)
        endif()
        target_sources(ripple_desktop PRIVATE ${made}.c)
    endforeach()
    target_sources(ripple_desktop PRIVATE wayland.c wayland_background.c wayland_screen.c)
    target_include_directories(ripple_desktop SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(ripple_desktop PRIVATE PkgConfig::WAYLAND)
    target_compile_definitions(ripple_desktop PRIVATE HAS_WAYLAND _GNU_SOURCE)
endif()
