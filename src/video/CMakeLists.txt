ripple_part(video
    SOURCES levels.c
    DESKTOP damage.c facts.c ffmpeg.c video.c webp_video.c
    WEB web_video.c
    USES ripple_picture PkgConfig::CODECS)
