ripple_part(export
    SOURCES clip.c exporter.c loop.c obj.c output.c plan.c render.c series.c snapshot.c still.c
        table.c
    USES ripple_ui)
