ripple_part(media
    SOURCES backdrop.c fade.c job.c loader.c playback.c player.c slideshow.c
    USES ripple_files ripple_photo ripple_video)
