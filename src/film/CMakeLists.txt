ripple_part(film SOURCES facts.c ffmpeg.c film.c webp_film.c USES ripple_picture PkgConfig::CODECS)
