ripple_part(pond SOURCES pond.c workers.c USES ripple_picture PkgConfig::SDL2)
