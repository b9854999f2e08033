ripple_part(media
    SOURCES job.c playback.c slideshow.c
    USES ripple_files ripple_video)
