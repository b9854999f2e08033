ripple_part(video
    SOURCES damage.c facts.c ffmpeg.c levels.c video.c webp_video.c
    USES ripple_picture PkgConfig::CODECS)
