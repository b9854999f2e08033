ripple_part(video
    SOURCES damage.c decoder.c facts.c ffmpeg.c frame_timing.c video.c webp_video.c
    USES ripple_picture ripple_sim PkgConfig::CODECS)
