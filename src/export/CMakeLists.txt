ripple_part(export SOURCES obj.c output.c still.c USES ripple_scene PkgConfig::SDL2_IMAGE)
