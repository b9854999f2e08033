ripple_part(export SOURCES clip.c obj.c output.c progress.c series.c still.c table.c
    USES ripple_video)
