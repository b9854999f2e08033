ripple_part(media
    SOURCES backdrop.c cut.c fade.c load.c named_file.c playback.c player.c prefetch.c
        slideshow.c task.c
    USES ripple_files ripple_photo ripple_video)
