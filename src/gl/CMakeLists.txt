ripple_part(gl
    SOURCES context.c gpu.c shader.c
    USES ripple_os PkgConfig::SDL2 PkgConfig::EPOXY)
