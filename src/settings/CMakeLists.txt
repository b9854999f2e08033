ripple_part(settings
    SOURCES settings.c settings_table.c values.c
    USES ripple_common)
