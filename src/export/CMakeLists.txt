ripple_part(export
    SOURCES exporter.c mark.c output.c page.c render.c series.c snapshot.c writers.c
    DESKTOP clip.c no_link.c page_script.c
    WEB web_clip.c web_link.c web_page_script.c
    USES ripple_ui)
