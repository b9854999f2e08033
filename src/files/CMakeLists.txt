ripple_part(files
    SOURCES autosave.c document.c enclosed.c ini_file.c launch.c migrations.c preferences.c
        scene_keys.c scene_read.c scene_write.c
    USES ripple_os ripple_sim PkgConfig::SDL2)
