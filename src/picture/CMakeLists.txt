ripple_part(picture SOURCES picture.c scale.c USES ripple_scene PkgConfig::SDL2_IMAGE)
