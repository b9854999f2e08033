ripple_part(gl SOURCES gpu.c shader.c DESKTOP context.c WEB web_context.c
    USES ripple_os PkgConfig::SDL2)
if(NOT EMSCRIPTEN)
    pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET GLOBAL epoxy)
    target_link_libraries(ripple_gl PUBLIC PkgConfig::EPOXY)
endif()
