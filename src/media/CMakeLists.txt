ripple_part(media
    SOURCES backdrop.c cut.c fade.c load.c named_file.c plan.c playback.c player.c
        prefetch.c slideshow.c soundtrack.c task.c
    DESKTOP thread.c WEB web_thread.c
    USES ripple_files ripple_photo ripple_video)
