ripple_part(desktop SOURCES error_box.c placement.c screensaver.c wallpaper.c USES ripple_media)

# For the wallpaper, xscreensaver, the scale and the monitors, and to hear when the window is covered.
if(UNIX AND NOT APPLE AND NOT EMSCRIPTEN)
    find_package(X11 QUIET)
endif()
if(X11_FOUND AND X11_Xrandr_FOUND)
    target_sources(ripple_desktop PRIVATE x11.c x11_scale.c x11_wallpaper.c)
    target_link_libraries(ripple_desktop PRIVATE X11::X11 X11::Xrandr)
else()
    target_sources(ripple_desktop PRIVATE no_wallpaper.c $<IF:$<BOOL:${WIN32}>,windows,no_host>.c)
endif()
