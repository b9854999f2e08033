ripple_part(export SOURCES clip.c obj.c output.c progress.c series.c still.c USES ripple_video)
