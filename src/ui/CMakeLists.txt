ripple_part(ui
    SOURCES board.c effects.c form.c gallery.c gauges.c guides.c lettering.c marks.c overlay.c
        pages.c pages/export_page.c pages/gallery_page.c pages/page.c pages/photo_page.c
        pages/pond_page.c pages/state.c pages/tank_page.c
        paint.c plots.c previews.c sheets.c thumbnails.c widgets.c
    DESKTOP faces.c font.c
    WEB web_font.c
    USES ripple_edit ripple_present)
if(EMSCRIPTEN)
    return()
endif()

# Each system finds its fonts in its own way.
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET SDL2_ttf>=2.0.18 fribidi>=1.0)
target_link_libraries(ripple_ui PUBLIC PkgConfig::TEXT)
if(WIN32 OR APPLE)
    target_sources(ripple_ui PRIVATE $<IF:$<BOOL:${WIN32}>,windows,macos>_fonts.c)
else()
    pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
    target_sources(ripple_ui PRIVATE fontconfig_fonts.c)
    target_link_libraries(ripple_ui PRIVATE PkgConfig::FONTCONFIG)
endif()
