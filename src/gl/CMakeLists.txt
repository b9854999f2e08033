ripple_part(gl
    SOURCES canvas.c context.c shader.c texture.c
    USES ripple_os PkgConfig::SDL2 PkgConfig::EPOXY)
