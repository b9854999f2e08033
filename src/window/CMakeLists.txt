ripple_part(window
    SOURCES capture/autosaver.c capture/capture.c capture/clip_maker.c capture/exporter.c
        capture/recorder.c capture/snapshot.c commands.c cover.c desktop/monitors.c
        desktop/placement.c desktop/wallpaper.c display.c driver.c editor.c error_box.c
        governor.c guides.c history.c hud.c input/arranging.c input/chooser.c input/controls.c
        input/edits.c input/flight.c input/framing.c input/glide.c input/keys.c input/pasted.c
        input/pointers.c input/thumbnails.c input/tools.c input/touch.c layers.c lull.c photo.c
        screen.c screensaver.c startup.c window.c workspace.c
    USES ripple_export ripple_ui ripple_view)

# For the wallpaper, xscreensaver and the monitors, and to hear when the window is covered.
if(UNIX AND NOT APPLE)
    find_package(X11 QUIET)
endif()
if(X11_FOUND AND X11_Xrandr_FOUND)
    target_sources(ripple_window PRIVATE desktop/x11.c desktop/x11_wallpaper.c)
    target_compile_definitions(ripple_window PRIVATE RIPPLE_HAS_X11)
    target_link_libraries(ripple_window PRIVATE X11::X11 X11::Xrandr)
else()
    target_sources(ripple_window PRIVATE desktop/no_wallpaper.c
        desktop/$<IF:$<BOOL:${WIN32}>,windows,no_host>.c)
endif()
