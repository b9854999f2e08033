ripple_part(export
    SOURCES clip.c exporter.c mark.c output.c plan.c render.c series.c snapshot.c writers.c
    USES ripple_ui)
